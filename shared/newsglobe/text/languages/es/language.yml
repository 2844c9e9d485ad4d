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
genres:
  incident: [policía, policías, agentes, detenido, detenidos, detienen, detuvieron, capturado, imputado,
    acusado, condenado, condenan, condena, culpable, juicio, tribunal, juez, jueza, fiscal, fiscalía, demanda,
    denuncia, presunto, sospechoso, víctima, víctimas, asesinato, asesinado, asesinaron, homicidio, muertos,
    tiroteo, balacera, apuñalado, agresión, violación, abuso, fraude, estafa, robo, cárcel, prisión,
    accidente, choque, incendio, bomberos, rescate, desaparecido, desaparecida, herido, heridos, evacuados,
    autoridades, investigación, investigan, hospital, inundaciones, tormenta, protesta, protestas,
    manifestantes, vecinos, multa, abogado]
  politics: [gobierno, ministro, ministra, ministerio, parlamento, congreso, diputado, diputados, senado,
    senador, ley, leyes, prohibición, ayuntamiento, alcalde, alcaldesa, alcaldía, gobernador, presidente,
    gabinete, oposición, coalición, partido, elección, elecciones, electoral, votos, votación, campaña,
    candidato, candidatos, encuesta, referéndum, presupuesto, impuesto, impuestos, pensiones, jubilados,
    reforma, política, comisión, funcionarios, federal, nacional, sindicato, sindicatos, huelga, paro, asilo,
    inmigración, escuelas, docentes, vivienda, alquiler, renuncia, dimisión, ejército]
  business: [acciones, bolsa, inversores, ganancias, beneficios, ingresos, ventas, trimestre, empresa,
    empresas, banco, bancos, fusión, quiebra, despidos, empleo, millones, inflación, tasas, economía,
    clientes, trabajadores]
  advice: [consejos, trucos, guía, mejores, fácil, perfecto, receta, recetas, cocina, cocinar, cena, ensalada,
    salsa, chocolate, pastel, tarta, cóctel, dieta, ejercicio, ejercicios, dormir, sueño, piel, belleza, moda,
    estilo, regalos, jardín, plantas, pareja, psicólogo, amor, test, horóscopo, signo, signos, podcast, tus,
    ti]
  personal: [yo, mi, mis, me, nosotros, nuestro, nuestra]
  arts: [reseña, álbum, disco, canción, canciones, música, banda, cantante, músico, rapero, pop, película,
    películas, cine, drama, comedia, thriller, terror, documental, serie, series, episodio, actor, actriz,
    cineasta, novela, novelas, libro, libros, autor, autora, escritor, escritora, ficción, poesía, videojuego,
    videojuegos]
  science: [estudio, estudios, científicos, investigadores, especie, especies, humanos, cerebro, células,
    enfermedad, genética, adn, evolución, planeta, tierra, espacio, luna, asteroide, galaxia, telescopio,
    astrónomos, universo, océano, océanos, climático, calentamiento, emisiones, ia, artificial, chatbot,
    robot, robots, tecnología, app, aplicación, software, usuarios, smartphone, internet]
  international: [mundo, internacional, onu, oms, naciones, países, fmi, opep, otan, g7, g20, continente,
    petróleo, bitcoin, criptomonedas]
calendar: [lunes, martes, miércoles, jueves, viernes, sábado, domingo, enero, febrero, marzo, abril, mayo,
  junio, julio, agosto, septiembre, setiembre, octubre, noviembre, diciembre]
titles: [Presidente, Presidenta, Ministro, Ministra, Gobernador]
