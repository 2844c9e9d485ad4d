name: Dutch
capitals: names
leaders: latin
endings:
  # The genitive, and the adjectives of places (Amsterdams, Amsterdamse).
  '': [s, se]
  s: [se]
  er: [ers]
  aar: [aars, aren]
  aan: [aans, aanse, anen]
demonym_endings:
  '': [en]
  s: [se]
  sch: [sche]
  ees: [ese, ezen]
  er: [ers, eren]
  aar: [aars, aren]
  aan: [anen]
  aat: [aten]
  aak: [aken]
  een: [enen]
  eed: [eden]
  oot: [oten]
  i: [is]
compound_heads: [oorlog, crisis, beleid, reis, bezoek, conflict, ganger, gangers, deal, top, missie,
  kenner, deskundige, correspondent]
cues:
  locative: [in, te, bij, op, nabij, vanuit]
  before_place: [de, het, van, heel, noorden, zuiden, oosten, westen, midden, centrum, noord, zuid, oost,
    west]
  joiners: [en, of, vs]
  partner: [met, tegen, tussen]
  travellers: [ambassade, ambassadeur, consulaat, consul, toerist, toeristen, vakantiegangers,
    staatsburger, migranten, arbeidsmigranten, vluchteling, vluchtelingen, asielzoeker, asielzoekers,
    afkomst, nationaliteit, diplomaat, diplomaten, militairen, troepen]
  strikes: [treft, treffen, bombardeert, bestookt, teistert, bezoekt]
  before_town: [uit, naar, van, gemeente]
  beside_person: [zegt, zei, volgens, meneer, mevrouw, aldus]
  origin: [uit]
  target: [tegen]
  background: [ondanks, terwijl]
  past: [na]
genres:
  incident: [politie, agent, agenten, aangehouden, opgepakt, arrestatie, aangeklaagd, veroordeeld, celstraf,
    rechtszaak, rechtbank, rechter, justitie, verdachte, verdachten, slachtoffer, slachtoffers, moord, gedood,
    doden, schietpartij, steekpartij, mishandeling, verkrachting, misbruik, fraude, diefstal, gevangenis,
    ongeluk, ongeval, botsing, brand, brandweer, gered, vermist, gewond, gewonden, geëvacueerd, autoriteiten,
    ziekenhuis, overstromingen, storm, protest, demonstranten, bewoners, boete, advocaat]
  politics: [regering, kabinet, minister, ministers, ministerie, parlement, kamerlid, wet, wetsvoorstel,
    verbod, gemeente, gemeenteraad, burgemeester, gouverneur, president, premier, oppositie, coalitie, partij,
    partijen, verkiezingen, kiezers, campagne, kandidaat, peiling, referendum, begroting, belasting, pensioen,
    hervorming, beleid, subsidie, commissie, vakbond, staking, asiel, migratie, scholen, leraren, woningen,
    huur, leger]
  business: [aandelen, beurs, beleggers, winst, omzet, kwartaal, bedrijf, bedrijven, bank, banken, overname,
    fusie, failliet, ontslagen, banen, topman, miljard, miljoen, inflatie, rente, economie, klanten,
    werknemers]
  advice: [hoe, waarom, tips, gids, beste, makkelijk, perfecte, recept, recepten, koken, bakken, salade, saus,
    chocolade, taart, cocktail, wijn, dieet, sporten, slaap, huid, mode, stijl, cadeaus, tuin, planten,
    relatie, daten, opvoeding, psycholoog, liefde, quiz, puzzel, horoscoop, podcast, jij, jouw]
  personal: [ik, mijn, mij, wij, ons, onze]
  arts: [recensie, album, liedje, muziek, band, zanger, zangeres, muzikant, rapper, pop, film, films, drama,
    komedie, thriller, horror, documentaire, serie, aflevering, acteur, actrice, regisseur, roman, boek,
    boeken, auteur, schrijver, schrijfster, gedichten, debuut, game]
  science: [studie, wetenschappers, onderzoekers, soorten, hersenen, cellen, ziekte, genen, dna, evolutie,
    planeet, aarde, ruimte, maan, asteroïde, sterrenstelsel, telescoop, astronomen, heelal, oceaan, klimaat,
    opwarming, uitstoot, ai, kunstmatige, chatbot, robot, technologie, app, software, gebruikers, smartphone,
    internet]
  international: [wereld, internationaal, internationale, vn, landen, imf, opec, navo, g7, g20, continent,
    olieprijs, bitcoin]
calendar: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, januari, februari, maart,
  april, mei, juni, juli, augustus, september, oktober, november, december]
