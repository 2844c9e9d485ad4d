name: French
capitals: names
leaders: latin
demonym_endings:
  '': [e, s, es]
  e: [es]
  s: [se, ses]
  en: [enne, ens, ennes]
  'on': [onne, ons, onnes, one, ones]
  ec: [ecque, ecs, ecques]
  rc: [rque, rcs, rques]
  ou: [ous, oue, oues, ouse, ouses]
cues:
  locative: [à, au, aux, en, dans, depuis]
  before_place: [le, la, les, du, de, des, nord, sud, est, ouest, centre, cœur, large, près, toute, tout]
  joiners: [et, ou, ni, vs]
  partner: [avec, contre, entre, envers, face, vers]
  travellers: [ambassade, ambassadeur, ambassadrice, consulat, consul, touriste, touristes, ressortissant,
    ressortissante, ressortissants, migrant, migrants, réfugié, réfugiés, immigrés, expatriés, otage,
    otages, origine, nationalité, diplomate, diplomates, soldats, troupes]
  strikes: [frappe, frappent, frappé, secoue, secouent, secoué, bombarde, bombardent, bombardé, inonde, visite]
  before_town: [de, "d'", vers, sur, près]
  beside_person: [dit, déclare, affirme, explique, estime, selon, par, m, mme, a]
  origin: [depuis]
  target: [contre, envers]
  background: [malgré, avant, alors]
  past: [après, suite]
genres:
  incident: [police, policier, policiers, gendarmes, gendarmerie, interpellé, interpellés, arrêté, arrêtés,
    examen, condamné, condamnée, condamnation, coupable, procès, tribunal, juge, procureur, parquet, plainte,
    accusé, soupçonné, suspect, suspects, victime, victimes, meurtre, tué, tués, tuée, fusillade, poignardé,
    agression, viol, violences, escroquerie, fraude, vol, prison, détention, accident, collision, incendie,
    pompiers, secours, disparition, disparu, blessé, blessés, évacués, autorités, enquête, enquêteurs,
    hôpital, inondations, tempête, manifestation, manifestants, habitants, riverains, amende, avocat, avocate]
  politics: [gouvernement, ministre, ministres, ministère, parlement, député, députés, sénat, sénateurs, loi,
    lois, interdiction, conseil, maire, mairie, préfet, gouverneur, président, opposition, coalition, parti,
    élection, élections, électeurs, vote, campagne, candidat, candidature, sondage, référendum, budget, impôt,
    impôts, taxe, retraites, réforme, politique, financement, commission, élus, état, syndicat, syndicats,
    grève, asile, immigration, écoles, enseignants, logement, loyers, démission, armée]
  business: [actions, bourse, investisseurs, bénéfice, bénéfices, ventes, trimestre, entreprise, entreprises,
    groupe, banque, banques, rachat, fusion, faillite, licenciements, emplois, patron, pdg, milliards,
    millions, inflation, taux, économie, clients, salariés]
  advice: [comment, pourquoi, conseils, astuces, guide, meilleurs, meilleures, facile, simple, parfait,
    recette, recettes, cuisine, cuisiner, dîner, salade, sauce, chocolat, gâteau, cocktail, vin, régime,
    minceur, sommeil, peau, beauté, mode, style, cadeaux, jardin, plantes, couple, parents, psychologue,
    amour, quiz, horoscope, podcast, chronique, tu, vous, votre, vos]
  personal: [je, mon, ma, mes, moi, nous, notre, nos]
  arts: [critique, album, albums, chanson, chansons, musique, chanteur, chanteuse, musicien, rappeur, pop,
    film, films, cinéma, drame, comédie, thriller, horreur, documentaire, série, séries, épisode, acteur,
    actrice, réalisateur, réalisatrice, cinéaste, roman, romans, romancier, livre, livres, auteur, autrice,
    écrivain, écrivaine, récit, fiction, poésie, bd]
  science: [étude, études, scientifiques, chercheurs, recherche, espèces, humain, humains, cerveau, cellules,
    maladie, génétique, adn, évolution, planète, terre, espace, lune, astéroïde, galaxie, télescope,
    astronomes, univers, océan, océans, climat, réchauffement, émissions, ia, artificielle, chatbot, robot,
    robots, technologie, tech, application, logiciel, utilisateurs, smartphone, internet]
  international: [monde, international, internationale, onu, nations, fmi, opep, otan, g7, g20, continent,
    pétrole, bitcoin, crypto]
calendar: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, janvier, février, mars, avril, mai,
  juin, juillet, août, septembre, octobre, novembre, décembre]
titles: [Président, Ministre, Premier, M, Mme, Me]
