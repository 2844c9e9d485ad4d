name: German
capitals: nouns
leaders: latin
endings:
  # The genitive, and the adjectives and inhabitants of places (Berliner, Berlinerin).
  '': [s, er, ern, erin, erinnen]
  e: [es, er]
  er: [ers, ern, erin, erinnen]
  # Adjectives that are written with a capital inside a name (im Weißen Haus).
  sche: [schen, scher]
  sches: [sche, schen, schem]
  scher: [sche, schen, schem]
  igte: [igten, igter]
  igtes: [igte, igten, igtem]
  iges: [ige, igen, igem]
  iger: [ige, igen, igem]
  ißes: [iße, ißen, ißem]
  aher: [ahe, ahen]
  lerer: [lere, leren]
  nere: [neren]
  Emirate: [Emiraten]
  haus: [hauses]
  amt: [amts, amtes]
  tag: [tags, tages]
  rat: [rats, rates]
  land: [lands, landes, länder, ländern, länderin, länderinnen]
demonym_endings:
  '': [in, innen]
  sch: [sche, schen, scher, sches, schem]
  er: [ers, ern, erin, erinnen]
  e: [en, in, innen]
  i: [is]
  o: [os]
  in: [innen]
  it: [ite, iten, iter, ites, item]
compound_heads: [krieg, krieges, kriegs, konflikt, krise, politik, reise, besuch, hilfe, hilfen, geschäft,
  urlaub, urlauber, wahl, frage, gipfel, strategie, sanktionen, einsatz, mission, experte, expertin,
  feldzug, bild, kurs, abkommen, deal, rundfahrt]
compound_starts: [nord, süd, ost, west, nordost, nordwest, südost, südwest, zentral, mittel, pro, anti]
cues:
  locative: [in, im, bei, nahe, auf, vor]
  before_place: [der, dem, den, des, von, ganz, norden, süden, osten, westen, nordosten, nordwesten,
    südosten, südwesten, zentrum, nähe]
  joiners: [und, oder, sowie, vs]
  partner: [mit, gegen, zwischen, gegenüber, an]
  travellers: [botschaft, botschafter, botschafterin, konsulat, tourist, touristin, touristen, urlauber,
    staatsbürger, staatsbürgerin, staatsangehörige, flüchtlinge, geflüchtete, migranten, herkunft,
    diplomat, diplomaten, soldaten, truppen]
  strikes: [erschüttert, erschüttern, bombardiert, bombardieren, beschießt, überflutet, besucht, durch]
  before_town: [aus, nach, von, stadt, landkreis, kreis, raum]
  beside_person: [sagt, sagte, erklärt, erklärte, fordert, laut, herr, frau]
  origin: [aus]
  target: [gegen]
  background: [nach, trotz, wegen, während]
genres:
  incident: [polizei, polizist, polizisten, ermittler, ermittlungen, ermittelt, festgenommen, festnahme,
    verhaftet, angeklagt, anklage, angeklagte, angeklagten, verurteilt, urteil, haft, prozess, gericht,
    richter, staatsanwaltschaft, klage, verdacht, verdächtige, verdächtiger, tatverdächtige, opfer, mord,
    getötet, tote, schüsse, erschossen, messer, angriff, missbrauch, betrug, diebstahl, gefängnis, unfall,
    brand, feuer, feuerwehr, gerettet, vermisst, verletzt, verletzte, evakuiert, behörden, krankenhaus,
    hochwasser, sturm, unwetter, protest, proteste, demonstranten, anwohner, anwalt, razzia]
  politics: [regierung, minister, ministerin, ministerium, parlament, abgeordnete, gesetz, gesetzentwurf,
    verbot, bürgermeister, gouverneur, präsident, ministerpräsident, kanzler, kabinett, opposition, koalition,
    partei, parteien, fraktion, wahl, wahlen, wähler, wahlkampf, kandidat, umfrage, referendum, haushalt,
    steuer, steuern, rente, reform, politik, förderung, ausschuss, landtag, bund, gewerkschaft, streik,
    streiks, asyl, migration, schulen, lehrer, miete, mieten, rücktritt, armee, militär]
  business: [aktie, aktien, anleger, gewinn, umsatz, quartal, unternehmen, firma, konzern, bank, banken,
    übernahme, fusion, insolvenz, stellen, chef, milliarden, millionen, inflation, zinsen, wirtschaft, kunden,
    mitarbeiter, beschäftigte]
  advice: [tipps, ratgeber, besten, einfach, perfekt, rezept, rezepte, kochen, backen, salat, soße,
    schokolade, kuchen, cocktail, wein, ernährung, diät, fitness, training, schlaf, schlafen, haut, mode,
    stil, geschenke, garten, pflanzen, beziehung, dating, erziehung, eltern, therapeutin, psychologin,
    psychologe, gefühle, liebe, glücklich, quiz, rätsel, horoskop, podcast, kolumne, du, dein, deine, warum]
  personal: [ich, mein, meine, meinen, mich, mir, wir, uns, unser, unsere]
  arts: [rezension, album, song, songs, musik, band, sänger, sängerin, musiker, rapper, pop, film, filme,
    kino, drama, komödie, thriller, horror, doku, dokumentation, serie, folge, staffel, schauspieler,
    schauspielerin, regisseur, regisseurin, roman, romane, buch, bücher, autor, autorin, schriftsteller,
    schriftstellerin, gedichte, debüt, videospiel]
  science: [studie, studien, wissenschaftler, forscher, forschende, forschung, arten, menschheit, gehirn,
    zellen, krankheit, gene, evolution, planet, erde, weltall, mond, asteroid, galaxie, teleskop, astronomen,
    universum, ozean, klimawandel, erwärmung, emissionen, ki, künstliche, intelligenz, chatbot, roboter,
    technik, technologie, app, apps, software, nutzer, smartphone, internet]
  international: [welt, international, internationale, internationalen, un, uno, staaten, iwf, opec, nato, g7,
    g20, kontinent, ölpreis, gold, bitcoin]
calendar: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonnabend, Sonntag, Januar, Jänner,
  Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
titles: [Präsident, Präsidentin, Minister, Ministerin, Premier, Premierminister, Ministerpräsident, Kanzler,
  Kanzlerin, Außenminister, Außenministerin, Chef, Chefin]
