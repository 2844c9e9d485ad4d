name: Portuguese
capitals: names
leaders: latin
demonym_endings:
  o: [a, os, as]
  a: [as]
  e: [es]
  i: [is]
  ês: [esa, eses, esas]
  ão: [ã, ães, ãs, ãos, ões]
  ol: [ola, óis, olas]
  eu: [eia, eus, eias]
  r: [res]
  # Without its accent the feminine is a common verb (servia).
  érvio: [érvios, érvias]
cues:
  locative: [em, 'no', na, nos, nas]
  before_place: [o, a, os, as, de, do, da, dos, das, norte, sul, leste, oeste, centro, interior, litoral,
    nordeste, noroeste, sudeste, sudoeste, todo, toda]
  joiners: [e, ou, nem, x, vs]
  partner: [com, contra, entre, sobre]
  travellers: [embaixada, embaixador, embaixadora, consulado, cônsul, turista, turistas, cidadão, cidadã,
    cidadãos, imigrante, imigrantes, emigrantes, migrantes, refugiados, origem, nacionalidade, diplomata,
    diplomatas, soldados, tropas]
  strikes: [atinge, atingem, abala, abalam, bombardeia, bombardeiam, inunda, visita]
  before_town: [de, do, da, para, até]
  beside_person: [disse, diz, afirma, explica, segundo, senhor, senhora]
  origin: [desde]
  target: [contra]
  background: [apesar, enquanto]
  past: [após, depois]
calendar: [segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, feira, terça, quarta,
  quinta, sexta, sábado, domingo, janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro,
  outubro, novembro, dezembro]
