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
calendar: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, januari, februari, maart,
  april, mei, juni, juli, augustus, september, oktober, november, december]
