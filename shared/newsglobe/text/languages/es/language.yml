name: Spanish
capitals: names
leaders: latin
demonym_endings:
  o: [a, os, as]
  a: [as]
  e: [es]
  í: [íes, ís]
  ú: [úes]
  és: [esa, eses, esas]
  án: [ana, anes, anas]
  ón: [ona, ones, onas]
  ín: [ina, ines, inas]
  ol: [ola, oles, olas]
  uz: [uza, uces, uzas]
  r: [res]
cues:
  locative: [en, desde]
  before_place: [el, la, los, las, del, de, norte, sur, este, oeste, centro, noreste, noroeste, sureste,
    suroeste, sudeste, sudoeste, toda, todo, pleno, plena]
  joiners: ['y', e, o, ni, vs, versus]
  partner: [con, contra, entre, ante, sobre, hacia]
  travellers: [embajada, embajadas, embajador, embajadora, consulado, cónsul, turista, turistas,
    ciudadano, ciudadana, ciudadanos, migrante, migrantes, inmigrante, inmigrantes, refugiado, refugiados,
    origen, nacionalidad, diplomático, diplomáticos, tropas, soldados]
  strikes: [sacude, sacuden, sacudió, golpea, golpean, azota, azotan, bombardea, bombardean, inunda, visita]
  before_town: [de, del, a, hacia, hasta]
  beside_person: [dijo, dice, afirma, asegura, explica, según, señor, señora]
  origin: [desde]
  target: [contra, hacia]
  background: [pese, mientras, ante]
  past: [tras, después]
calendar: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, enero, febrero, marzo, abril, mayo,
  junio, julio, agosto, septiembre, setiembre, octubre, noviembre, diciembre]
titles: [Presidente, Presidenta, Ministro, Ministra, Gobernador]
