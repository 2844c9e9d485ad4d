# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaida, Adelaide, AFI, Amazonas, Anguila, Arabia, Artigas, Atlántico, Austin, Barahona,
  Barracas, Belén, Beni, Bergen, Bermudas, Boca, Bolívar, Brujas, Bruselas, Burgos, Caballito, Cachemira,
  Caldas, Cambridge, Camioneros, canario, Cantón, Cartagena, Cartago, Casación, Cesar, CGT, Chaco, Chad,
  checo, Chocó, Chía, Cienfuegos, Ciudad Bolívar, Colombo, Colonia, Colorado, Comisión de la Verdad,
  Concepción, Consejo de Estado, Contraloría, cordobés, Corea, coreano, Corrientes, Corte Constitucional,
  CTA, Cuenca, Cáceres, Córdoba, Dane, Darién, Defensoría del Pueblo, Diego Garcia, Dominica, Douglas,
  Durazno, Durán, Encarnación, EPS, Escobar, Esequibo, Esmeraldas, Estrasburgo, Florencia, Frente Amplio,
  gallego, Gao, Gendarmería, George Town, Georgetown, Georgia, Ginebra, Granada, Guadalupe, Guantánamo,
  Guerrero, Génova, habanero, Hama, Hamilton, Heredia, Hidalgo, hindú, Holguín, Hollywood, INE, Jamestown,
  Java, Jersey, Junior, Junín, Kazan, Kingston, La Haya, La Rioja, Lagos, Las Piedras, León, Loreto,
  Los Lagos, Los Ríos, Lugo, Luján, Luque, macedonio, Magallanes, Magdalena, Maipú, Maldonado, Malé, Manta,
  Marigot, Matanzas, Mauricio, Mendoza, Merlo, Meta, Millonarios, Misiones, Montana, Montserrat, Moroni,
  Morón, Mérida, NASA, Nassau, Nevada, Olivos, Orlando, Oxford, Palacio Nacional, Palmira, Pando, papú,
  Paraná, Partido Colorado, Partido Republicano, Pasto, Patagonia, Pereira, persa, Phoenix, Pilar, PJ,
  Podemos, Polanco, porteño, Posadas, Praia, Prefectura, Pro, Procuraduría, Pumas, Rabat, Recoleta,
  Resistencia, Retiro, Reunión, Riga, Rocha, Rodas, Rosario, Roseau, Saint George's, Saint John's,
  Saint-Denis, Saint-Pierre, Salta, San Andrés, San Bartolomé, San Isidro, San José, San Juan, San Lorenzo,
  San Luis, San Lázaro, San Martín, San Pablo, Santa Catarina, Santa Cruz, Santa Elena, Santa Fe,
  Santa Lucía, Santander, Santiago, Saná, SAT, Segovia, SEP, Sofia, Sonora, Soria, Suba, Sucre, Sumar,
  São Tomé, The Valley, Tigre, Tirana, Toledo, Trujillo, UIF, Valdivia, Vicente López, Victoria, Virginia,
  Yaren, Zamora, Zarzuela, Ávila]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [Acuerdo de París, aprender inglés, Banco Sabadell, Banco Santander, baño turco,
  bulldog francés, Checo Pérez, chile habanero, chile poblano, chile verde, China Suárez, Club de París,
  conejillo de indias, Convención de Ginebra, Convención de Viena, Corte Inglés, cuento chino,
  Denzel Washington, en alemán, en español, en francés, en inglés, en italiano, en portugués,
  ensalada rusa, ensaladilla rusa, Epa Colombia, Estatuto de Roma, Foro de São Paulo, Frances,
  Francia Márquez, gala, galas, George Washington, Golfo de Adén, Golfo de Guinea, Golfo de México,
  Golfo de Omán, Golfo Pérsico, gran danés, gripe española, Grupo de Lima, Grupo de Puebla, habla inglés,
  hablar español, hablar inglés, Hannah Montana, Helena, horóscopo chino, idioma español, idioma inglés,
  Indiana Jones, Indio Solari, Irán a juicio, Irán a la cárcel, Irán a prisión, lengua española,
  llave inglesa, Los Angeles Times, mar de China, mar de China Meridional, mar de Japón,
  mar del Sur de China, Miami Herald, montaña rusa, New York Times, Nueva España, Nueva Granada,
  Nueva Guinea, Orlando Bloom, Paris Hilton, Paris Jackson, pastor alemán, Princesa de Asturias,
  Protocolo de Kioto, Rally Dakar, Río de la Plata, ruleta rusa, Salgado Macedonio, Sierra Nevada,
  síndrome de Estocolmo, tinta china, tortilla francesa, Vasco Aguirre, Vasco da Gama,
  Virgen de Guadalupe, Wall Street Journal, Washington Post, yogur griego]

# Continents, world regions and the world: news placed there has no one country.
world: [África, africano, América Central, América del Norte, América del Sur, América Latina, Américas,
  Ártico, Asia, asiático, Balcanes, Caribe, Centroamérica, centroamericano, Europa, europeo, eurozona,
  global, Iberoamérica, iberoamericano, Latinoamérica, latinoamericano, Magreb, Medio Oriente,
  Mediterráneo, Mercosur, mundial, mundo, Norteamérica, Occidente, Oceanía, Oriente Medio,
  Oriente Próximo, planeta, Sahel, Sudamérica, sudamericano, Suramérica, UE, Unión Europea]

# Words which show that a leader's name is the common word.
other_senses:
  Maduro: [aguacate, fruta, frutas, melón, plátano, queso, receta, recetas, tomate]
