# Spanish seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [andorrano]
  capital: [Andorra la Vieja, Andorra la Vella]
'AE':
  names: [Emiratos Árabes, Emiratos, EAU]
  demonyms: [emiratí]
  capital: [Abu Dabi, Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  demonyms: [afgano]
  capital: [Kabul]
  cities: [Kandahar, Herat, Kunduz, Jalalabad, Mazar-i-Sharif, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [talibán]
'AG':
  demonyms: [antiguano]
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  demonyms: [anguilense]
  capital: [The Valley]
'AL':
  demonyms: [albanés]
  capital: [Tirana]
  cities: [Durrës]
'AM':
  demonyms: [armenio]
  capital: [Ereván]
  cities: [Gyumri]
'AO':
  demonyms: [angoleño, angolano]
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  demonyms: [argentino, albiceleste]
  capital: [Buenos Aires]
  cities: [porteño, CABA, AMBA, Capital Federal, conurbano, La Plata, rosarino, Córdoba, cordobés,
    Bahía Blanca, marplatense, Santa Fe, Paraná, Comodoro Rivadavia, Río Gallegos, Río Cuarto, Trelew,
    Puerto Madryn, Viedma, Tandil, Pinamar, Villa Gesell, La Matanza, Lomas de Zamora, Quilmes, Lanús,
    Avellaneda, Morón, Ezeiza, Vicente López, Berazategui, Florencio Varela, Olivos, Recoleta,
    Puerto Madero, Villa Lugano, Nordelta, Gualeguaychú, El Calafate, Puerto Iguazú, Aeroparque,
    Plaza de Mayo, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche, Tigre, San Isidro, Merlo, Ituzaingó,
    Hurlingham, Ramos Mejía, José C. Paz, Escobar, Pilar, Luján, Caballito, Villa Crespo, Retiro, Barracas,
    Balvanera, San Telmo, Resistencia, Posadas]
  regions: [bonaerense, Catamarca, Chaco, chaqueño, Chubut, Corrientes, correntino, Entre Ríos,
    entrerriano, Formosa, formoseño, Jujuy, jujeño, La Pampa, La Rioja, mendocino, Misiones, Neuquén,
    neuquino, Río Negro, rionegrino, Salta, salteño, San Juan, sanjuanino, San Luis, Santa Cruz,
    santafesino, Santiago del Estero, santiagueño, Tierra del Fuego, Tucumán, tucumano, Patagonia,
    Vaca Muerta]
  institutions: [peronismo, peronista, kirchnerismo, kirchnerista, La Cámpora, La Libertad Avanza,
    Juntos por el Cambio, Frente de Todos, Unión por la Patria, UCR, PJ, Anses, ANSES, AFIP, Indec, INDEC,
    PAMI, Anmat, Conicet, YPF, BCRA, AFA, Merval, Aerolíneas Argentinas, Comodoro Py, dólar blue, River,
    Boca, Bombonera, Racing Club, San Lorenzo, Vélez Sarsfield, Newell's, Rosario Central, Casa Rosada,
    Boca Juniors, River Plate, PASO, CGT, CTA, Cambiemos, macrismo, macrista, Pro, Coalición Cívica,
    Frente Renovador, Casación, Gendarmería, Prefectura, AFI, Enacom, Edesur, Edenor, AySA, Metrogas,
    Sedronar, Senasa, INTA, Inadi, Ctera, Suteba, Camioneros, Sociedad Rural, Mesa de Enlace, UIA, UBA,
    Instituto Patria, Consejo de la Magistratura, Cámara Federal, Policía de la Ciudad, Policía Bonaerense,
    Puente Pueyrredón, subte]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [austriaco]
  capital: [Viena]
  cities: [Salzburgo, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  regions: [Tirol]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [australiano]
  capital: [Canberra]
  cities: [Sídney, Adelaida, Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [Nueva Gales del Sur, Tasmania, Queensland]
'AW':
  demonyms: [arubeño]
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  demonyms: [azerbaiyano, azerí]
  capital: [Baku]
  regions: [Nagorno Karabaj, Karabaj, Karabakh]
'BA':
  names: [Bosnia, Bosnia-Herzegovina]
  demonyms: [bosnio]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [barbadense]
  capital: [Bridgetown]
'BD':
  names: [Bangladesh]
  demonyms: [bangladesí, bangladeshí]
  capital: [Daca, Dacca]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [belga]
  capital: [Bruselas]
  cities: [Amberes, Gante, Lieja, Brujas, Charleroi, Molenbeek, Anderlecht, Zaventem]
  regions: [Flandes, Valonia]
'BF':
  demonyms: [burkinés]
  capital: [Uagadugú]
  cities: [Bobo-Dioulasso]
'BG':
  demonyms: [búlgaro]
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  names: [Bahréin]
  demonyms: [bareiní]
  capital: [Manama]
'BI':
  demonyms: [burundés]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  demonyms: [beninés]
  capital: [Porto-Novo]
  cities: [Cotonou]
'BL':
  capital: [Gustavia]
'BM':
  demonyms: [bermudeño]
  capital: [Hamilton]
'BN':
  demonyms: [bruneano]
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [boliviano]
  capital: [La Paz, Sucre]
  cities: [El Alto, paceño, Oruro, Potosí, Tarija, cochabambino, Uyuni, Yacuiba, Cochabamba,
    Santa Cruz de la Sierra]
  regions: [Santa Cruz, cruceño, Beni, Pando, Chuquisaca, Chapare, Chiquitania]
  institutions: [Movimiento al Socialismo, YPFB]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
  demonyms: [brasileño, brasilero]
  capital: [Brasilia]
  cities: [San Pablo, paulista, Río de Janeiro, carioca, Manaos, Florianópolis, Salvador de Bahía,
    Foz de Iguazú, São Paulo, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Amazonas, Río Grande del Sur, Santa Catarina, Pernambuco, Roraima, Minas Gerais,
    Rio Grande do Sul, Mato Grosso]
  institutions: [Planalto, Itamaraty, Anvisa, Partido de los Trabajadores, Flamengo, Palmeiras,
    Corinthians, Fluminense, Botafogo, Maracaná, Petrobras]
'BS':
  demonyms: [bahameño]
  capital: [Nassau]
'BT':
  demonyms: [butanés]
  capital: [Timbu]
'BV': {}
'BW':
  names: [Botswana]
  demonyms: [botsuano]
  capital: [Gaborone]
'BY':
  names: [Belarús]
  demonyms: [bielorruso]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  demonyms: [beliceño]
  capital: [Belmopan]
'CA':
  demonyms: [canadiense]
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [quebequense, Columbia Británica, Nueva Escocia, Terranova, Quebec, Ontario, Alberta, Manitoba,
    Saskatchewan, Yukon, Nunavut]
'CC': {}
'CD':
  names: [RDC, RD Congo, RD del Congo, Congo]
  demonyms: [congoleño, congolés]
  capital: [Kinshasa]
  cities: [Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  demonyms: [centroafricano]
  capital: [Bangui]
'CG':
  names: [República del Congo, Congo-Brazzaville]
  demonyms: [congoleño]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  demonyms: [suizo, helvético]
  capital: [Berna]
  cities: [Ginebra, Zúrich, Basilea, Lausana, Davos, Lugano]
'CI':
  names: [Costa de Marfil]
  demonyms: [marfileño]
  capital: [Yamusukro]
  cities: [Abiyán, Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [chileno]
  capital: [Santiago, Santiago de Chile]
  cities: [santiaguino, Viña del Mar, Concepción, Temuco, Iquique, Arica, Calama, Copiapó, La Serena,
    Rancagua, Talca, Talcahuano, Chillán, Valdivia, Osorno, Puerto Montt, Punta Arenas, Coyhaique, Curicó,
    Quilpué, Puente Alto, Maipú, Las Condes, Ñuñoa, Vitacura, Pudahuel, Estación Central, La Pintana,
    Colchane, Valparaíso, Antofagasta]
  regions: [Región Metropolitana, Araucanía, Biobío, Bío Bío, Maule, Ñuble, Coquimbo, Tarapacá, Aysén,
    Magallanes, Los Lagos, Los Ríos, Región de O'Higgins, Chiloé, Isla de Pascua, Rapa Nui, Atacama]
  institutions: [La Moneda, Carabineros, PDI, Codelco, Servel, Senapred, Sernac, seremi, isapre, Fonasa,
    UDI, Chile Vamos, Colo Colo]
'CM':
  demonyms: [camerunés]
  capital: [Yaundé]
  cities: [Douala]
'CN':
  demonyms: [chino]
  capital: [Pekín, Beijing]
  cities: [Cantón, Nankín, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou,
    Xi'an, Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [tibetano, uigur, Mongolia Interior, gigante asiático, Xinjiang, Tibet, Sichuan, Hubei, Henan,
    Hunan, Guangdong, Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [yuan, Tiananmen]
'CO':
  demonyms: [colombiano]
  capital: [Bogotá]
  cities: [bogotano, caleño, barranquillero, Cartagena, Cartagena de Indias, Bucaramanga, Cúcuta,
    Santa Marta, Pereira, Manizales, Ibagué, Villavicencio, Pasto, Popayán, Neiva, Montería, Valledupar,
    Sincelejo, Riohacha, Quibdó, Tunja, Buenaventura, Tumaco, Soacha, Envigado, Itagüí, Palmira, Jamundí,
    Tuluá, Barrancabermeja, Yopal, Ipiales, Usaquén, Engativá, Chapinero, Medellín, Cali, Barranquilla,
    Arauquita, Suba, Bosa, Usme, Fontibón, Ciudad Bolívar, Yumbo, Buga, Rionegro, Chía, Zipaquirá,
    Facatativá, Girardot, Siloé, Caucasia, Ituango]
  regions: [Antioquia, antioqueño, paisa, Cundinamarca, Valle del Cauca, Cauca, Nariño, Tolima, Huila,
    Boyacá, Caldas, Risaralda, Quindío, Santander, Norte de Santander, Chocó, La Guajira, Magdalena, Arauca,
    Casanare, Caquetá, Putumayo, Guaviare, Vichada, Vaupés, Guainía, San Andrés, Catatumbo, Urabá,
    Eje Cafetero, Meta, Bolívar, Cesar, Atlántico, Bajo Cauca, Magdalena Medio, Montes de María,
    Sabana de Bogotá]
  institutions: [Casa de Nariño, TransMilenio, Ecopetrol, Esmad, JEP, DANE, Dian, Invima, ICBF, Inpec,
    Colpensiones, Sisbén, Registraduría, Clan del Golfo, Centro Democrático, Pacto Histórico, uribismo,
    Dimayor, BetPlay, Atlético Nacional, Millonarios, Hidroituango, FARC, ELN, Farc, Fecode, MinSalud,
    Minsalud, MinTIC, MinTic, MinInterior, Mininterior, MinDefensa, Mindefensa, MinHacienda, Minhacienda,
    MinTrabajo, Mintrabajo, MinEducación, Mineducación, MinJusticia, Minjusticia, MinTransporte,
    Mintransporte, MinVivienda, MinAmbiente, MinCiencias, MinDeporte, Supersalud, Superfinanciera,
    Supertransporte, Supersociedades, Procuraduría, Contraloría, Corte Constitucional, Consejo de Estado,
    Comisión de la Verdad, Defensoría del Pueblo, Medicina Legal, Banco de la República, INS, EPS, SENA,
    Icetex, Icfes, Ideam, Dijín, Sijín, Gaula, CTI, CAI, ESMAD, DIAN, INPEC, Dane, UNP, Transmilenio, SITP,
    pico y placa, pico y cédula, Cambio Radical, Alianza Verde, Partido de la U, Colombia Humana,
    Nuevo Liberalismo, Polo Democrático, uribista, Avianca, Bancolombia, Davivienda, EPM, Fenalco,
    Caracol Televisión, Caracol Radio, Noticias Caracol, RCN, Junior, Independiente Santa Fe, Once Caldas,
    La Equidad, Deportivo Pasto, Deportivo Pereira, Águilas Doradas, Alianza Petrolera, DIM, Campín,
    Atanasio Girardot, Win Sports, vallenato]
'CR':
  demonyms: [costarricense, tico]
  capital: [San José]
  cities: [Alajuela, Heredia, Cartago]
  regions: [Guanacaste, Puntarenas]
  institutions: [CCSS, OIJ, Saprissa]
'CU':
  demonyms: [cubano]
  capital: [La Habana]
  cities: [habanero, Santiago de Cuba, Camagüey, Holguín, Matanzas, Cienfuegos, Varadero, Guantánamo]
  regions: [Pinar del Río, Villa Clara, Ciego de Ávila, Sancti Spíritus, Las Tunas, Mayabeque]
  institutions: [castrismo, castrista, Etecsa]
'CV':
  demonyms: [caboverdiano]
  capital: [Praia]
'CW':
  demonyms: [curazoleño]
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [chipriota]
  capital: [Nicosia]
  cities: [Limassol, Larnaca]
'CZ':
  names: [República Checa]
  demonyms: [checo]
  capital: [Praga]
  cities: [Brno, Ostrava]
'DE':
  demonyms: [alemán, germano]
  capital: [Berlin]
  cities: [berlinés, Múnich, Hamburgo, Fráncfort, Frankfurt, Colonia, Dresde, Núremberg, Bremen,
    Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn, Hannover]
  regions: [Baviera, bávaro, Sajonia, Renania, Turingia, Brandeburgo]
  institutions: [Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ':
  names: [Djibouti]
  demonyms: [yibutiano]
'DK':
  demonyms: [danés]
  capital: [Copenhague]
  cities: [Aarhus, Odense]
'DM':
  demonyms: [dominiqués]
  capital: [Roseau]
'DO':
  demonyms: [dominicano]
  capital: [Santo Domingo]
  cities: [Santiago de los Caballeros, Puerto Plata, La Romana, San Pedro de Macorís, Higüey, Dajabón,
    Barahona, Punta Cana]
  regions: [Cibao, Samaná]
'DZ':
  demonyms: [argelino]
  capital: [Argel]
  cities: [Orán]
'EC':
  demonyms: [ecuatoriano]
  capital: [Quito]
  cities: [quiteño, guayaquileño, Cuenca, Manta, Portoviejo, Machala, Ambato, Riobamba, Loja, Durán,
    Esmeraldas, Guayaquil]
  regions: [Guayas, Pichincha, Manabí, Azuay, Cotopaxi, Chimborazo, Imbabura, Tungurahua, Sucumbíos,
    Carchi, Morona Santiago, Santo Domingo de los Tsáchilas, Yasuní, Galápagos]
  institutions: [Carondelet, Conaie, Petroecuador, correísmo, IESS]
'EE':
  demonyms: [estonio]
  capital: [Tallin]
  cities: [Tartu, Narva]
'EG':
  demonyms: [egipcio]
  capital: [El Cairo, Cairo]
  cities: [Alejandría, Guiza, Luxor]
  regions: [Sinai, Suez]
'EH':
  demonyms: [saharaui]
  capital: [El Aaiún]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [eritreo]
  capital: [Asmara]
'ES':
  demonyms: [español]
  capital: [Madrid]
  cities: [madrileño, Barcelona, barcelonés, Sevilla, sevillano, Zaragoza, malagueño, Murcia,
    Palma de Mallorca, Las Palmas, Alicante, Córdoba, Valladolid, Vigo, Gijón, A Coruña, La Coruña,
    Vitoria, Granada, Elche, Oviedo, Badalona, Hospitalet, Terrassa, Sabadell, Cartagena, Jerez, Móstoles,
    Alcalá de Henares, Getafe, Leganés, Fuenlabrada, Vallecas, Pamplona, Almería, San Sebastián, Donostia,
    Santander, Castellón, Burgos, Albacete, Logroño, Badajoz, Salamanca, Huelva, Lleida, Lérida,
    Tarragona, Girona, Gerona, Marbella, León, Cádiz, Jaén, Ourense, Lugo, Pontevedra,
    Santiago de Compostela, Cáceres, Toledo, Ciudad Real, Cuenca, Segovia, Ávila, Soria, Zamora, Palencia,
    Huesca, Teruel, Algeciras, Benidorm, Barajas, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Andalucía, andaluz, Aragón, aragonés, Asturias, asturiano, Baleares, Mallorca, Menorca,
    Canarias, canario, La Palma, Fuerteventura, El Hierro, Cantabria, cántabro, Castilla-La Mancha,
    Castilla y León, Cataluña, Catalunya, catalán, Comunidad Valenciana, Comunitat Valenciana, valenciano,
    Extremadura, extremeño, Galicia, gallego, murciano, Navarra, País Vasco, Euskadi, vasco, Vizcaya,
    Bizkaia, Guipúzcoa, Gipuzkoa, Álava, La Rioja, Doñana, Ibiza, Tenerife, Lanzarote, Gran Canaria]
  institutions: [Moncloa, Zarzuela, Generalitat, Govern, Parlament, Xunta, lehendakari, Mossos,
    Ertzaintza, Guardia Civil, Audiencia Nacional, CGPJ, PP, Partido Popular, Vox, Podemos,
    Unidas Podemos, Sumar, ERC, Junts, PNV, Bildu, PSC, Ibex, Renfe, Aemet, DGT, LaLiga, Bernabéu,
    Camp Nou, Betis, Osasuna, Real Madrid, Barça, PSOE]
'ET':
  demonyms: [etíope]
  capital: [Adís Abeba]
  regions: [Tigray, Amhara, Oromia]
'FI':
  demonyms: [finlandés]
  capital: [Helsinki]
  cities: [Tampere, Turku, Espoo]
'FJ':
  names: [Fiji]
  demonyms: [fiyiano]
  capital: [Suva]
'FK':
  names: [Malvinas, Falkland, Falklands]
  demonyms: [malvinense, kelper]
  capital: [Port Stanley]
'FM':
  demonyms: [micronesio]
  capital: [Palikir]
'FO':
  demonyms: [feroés]
  capital: [Tórshavn]
'FR':
  demonyms: [francés, galo]
  capital: [Paris]
  cities: [parisino, parisiense, Marsella, Lyon, Niza, Burdeos, Estrasburgo, Versalles, Toulouse,
    Bordeaux, Lille, Nantes, Montpellier, Rennes, Grenoble, Cannes, Calais]
  regions: [Normandía, Bretaña, Córcega, Provenza, Alsacia, Costa Azul]
  institutions: [Elíseo, Torre Eiffel, Notre Dame, Roland Garros, PSG, Paris Saint-Germain, Louvre]
'GA':
  demonyms: [gabonés]
  capital: [Libreville]
'GB':
  names: [Gran Bretaña, Inglaterra, Escocia, Gales, Irlanda del Norte]
  demonyms: [británico, inglés, escocés, galés, norirlandés]
  capital: [Londres]
  cities: [londinense, Edimburgo, Windsor, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff,
    Leeds, Bristol, Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Cámara de los Comunes, Chelsea, Tottenham, Everton, Wembley, Downing Street, Westminster,
    Buckingham, Scotland Yard, Premier League, NHS]
'GD':
  capital: [Saint George's]
'GE':
  demonyms: [georgiano]
  capital: [Tiflis, Tbilisi]
  cities: [Batumi]
  regions: [Abjasia, Osetia del Sur]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [ghanés]
  capital: [Acra]
  cities: [Kumasi]
'GI':
  demonyms: [gibraltareño]
'GL':
  demonyms: [groenlandés]
  capital: [Nuuk]
'GM':
  demonyms: [gambiano]
  capital: [Banjul]
'GN':
  demonyms: [guineano]
  capital: [Conakry]
'GP':
  demonyms: [guadalupeño]
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  demonyms: [ecuatoguineano]
  capital: [Malabo]
'GR':
  demonyms: [griego, heleno]
  capital: [Atenas]
  cities: [Salónica, Tesalónica]
  regions: [Creta, Lesbos, Rodas, Santorini]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [guatemalteco, chapín]
  capital: [Ciudad de Guatemala]
  cities: [Quetzaltenango, Mixco, Escuintla]
  regions: [Petén, Huehuetenango, Quiché, Alta Verapaz, Izabal, Chimaltenango, Sacatepéquez]
'GU':
  capital: [Hagåtña]
'GW':
  names: [Guinea-Bissau]
  demonyms: [bisauguineano]
  capital: [Bissau]
'GY':
  demonyms: [guyanés]
  capital: [Georgetown]
  regions: [Esequibo]
'HK':
  names: [Hong Kong, Hongkong]
  demonyms: [hongkonés]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [hondureño, catracho]
  capital: [Tegucigalpa]
  cities: [La Ceiba, Choluteca, Comayagua, San Pedro Sula]
  regions: [Olancho, Roatán]
'HR':
  demonyms: [croata]
  capital: [Zagreb]
  cities: [Dubrovnik]
'HT':
  demonyms: [haitiano]
  capital: [Puerto Príncipe]
'HU':
  demonyms: [húngaro]
  capital: [Budapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [indonesio]
  capital: [Yakarta]
  cities: [Surabaya, Bandung]
  regions: [Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [irlandés]
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  demonyms: [israelí]
  capital: [Jerusalén]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [ejército hebreo, FDI, Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [indio, hindú]
  capital: [Nueva Delhi, Delhi]
  cities: [Calcuta, Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Cachemira, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  names: [Iraq]
  demonyms: [iraquí, irakí]
  capital: [Bagdad]
  cities: [Basora, Mosul, Erbil, Kirkuk]
'IR':
  demonyms: [iraní, persa]
  capital: [Teheran]
  cities: [Isfahan, Shiraz, Tabriz, Natanz, Qom]
  institutions: [Guardia Revolucionaria]
'IS':
  demonyms: [islandés]
  capital: [Reikiavik]
  cities: [Grindavík]
'IT':
  demonyms: [italiano]
  capital: [Roma]
  cities: [Milán, Nápoles, Turín, Florencia, Venecia, Génova, Bolonia, Pompeya, Palermo, Bologna, Verona,
    Bergamo, Catania]
  regions: [Sicilia, Cerdeña, Lombardía, Toscana, Calabria, Véneto, Piamonte, Lampedusa]
  institutions: [Napoli, Lazio, Atalanta, Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [jamaicano, jamaiquino]
  capital: [Kingston]
'JO':
  demonyms: [jordano]
  capital: [Amán]
'JP':
  demonyms: [japonés, nipón]
  capital: [Tokio]
  cities: [Kioto, Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  names: [Kenya]
  demonyms: [keniano, keniata]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  demonyms: [kirguís]
  capital: [Biskek]
'KH':
  demonyms: [camboyano]
  capital: [Nom Pen, Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  demonyms: [kiribatiano]
  capital: [Tarawa]
'KM':
  demonyms: [comorense]
  capital: [Moroni]
'KN':
  demonyms: [sancristobaleño]
  capital: [Basseterre]
'KP':
  names: [Norcorea]
  demonyms: [norcoreano]
  capital: [Pyongyang]
'KR':
  names: [Surcorea, Corea]
  demonyms: [surcoreano, coreano]
  capital: [Seúl]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  demonyms: [kuwaití]
'KY':
  capital: [George Town]
'KZ':
  names: [Kazajstán]
  demonyms: [kazajo]
  capital: [Astana]
  cities: [Almaty]
'LA':
  demonyms: [laosiano]
  capital: [Vientián]
'LB':
  demonyms: [libanés]
  capital: [Beirut]
  cities: [Baalbek]
  institutions: [Hezbolá, Hizbulá, Hezbollah]
'LC':
  demonyms: [santalucense]
  capital: [Castries]
'LI':
  demonyms: [liechtensteiniano]
  capital: [Vaduz]
'LK':
  demonyms: [esrilanqués, ceilandés]
  capital: [Colombo]
'LR':
  demonyms: [liberiano]
  capital: [Monrovia]
'LS':
  demonyms: [lesotense]
  capital: [Maseru]
'LT':
  demonyms: [lituano]
  capital: [Vilna, Vilnius]
  cities: [Kaunas]
'LU':
  demonyms: [luxemburgués]
'LV':
  demonyms: [letón]
  capital: [Riga]
'LY':
  demonyms: [libio]
  capital: [Tripoli]
  cities: [Bengasi, Misrata, Derna, Tobruk]
'MA':
  demonyms: [marroquí]
  capital: [Rabat]
  cities: [Tánger, Fez, Tetuán, Nador, Casablanca, Marrakech, Agadir]
'MC':
  demonyms: [monegasco]
  cities: [Montecarlo, Monte-Carlo]
'MD':
  demonyms: [moldavo]
  capital: [Chisinau]
  cities: [Tiraspol]
  regions: [Transnistria]
'ME':
  demonyms: [montenegrino]
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  demonyms: [malgache]
  capital: [Antananarivo]
'MH':
  demonyms: [marshalés]
  capital: [Majuro]
'MK':
  names: [Macedonia]
  demonyms: [macedonio, normacedonio]
  capital: [Skopje]
'ML':
  demonyms: [maliense]
  capital: [Bamako]
  cities: [Tombuctú, Kidal, Gao, Mopti]
'MM':
  names: [Birmania, Myanmar]
  demonyms: [birmano]
  capital: [Naipyidó]
  cities: [Rangún, Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  demonyms: [mongol]
  capital: [Ulan Bator]
'MO':
  names: [Macao, Macau]
  demonyms: [macaense]
'MP':
  capital: [Saipan]
'MQ':
  demonyms: [martiniqués]
  capital: [Fort-de-France]
'MR':
  demonyms: [mauritano]
  capital: [Nuakchot]
'MS': {}
'MT':
  demonyms: [maltés]
  capital: [La Valeta]
'MU':
  names: [isla Mauricio]
  demonyms: [mauriciano]
  capital: [Port Louis]
'MV':
  demonyms: [maldivo]
  capital: [Malé]
'MW':
  names: [Malawi]
  demonyms: [malauí]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [mexicano]
  capital: [Ciudad de México, CDMX]
  cities: [chilango, tapatío, regiomontano, Puebla, Toluca, Zapopan, Ecatepec, Naucalpan, Nezahualcóyotl,
    Tlalnepantla, Iztapalapa, Coyoacán, Tlalpan, Xochimilco, Tláhuac, Azcapotzalco, Tepito, Culiacán,
    Mazatlán, Hermosillo, Mexicali, Saltillo, Torreón, Reynosa, Matamoros, Nuevo Laredo, Tampico, Morelia,
    Uruapan, Celaya, Irapuato, Cuernavaca, Pachuca, Xalapa, Coatzacoalcos, Villahermosa, Tuxtla, Tapachula,
    Chilpancingo, Ayotzinapa, Mérida, Tulum, Playa del Carmen, Puerto Vallarta, Los Cabos, Fresnillo,
    Tlaquepaque, Tlajomulco, Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez, Aguililla,
    Apatzingán, Taxco, Iztacalco, Polanco, Atizapán, Badiraguato, Caborca, Cajeme]
  regions: [Estado de México, Edomex, mexiquense, Aguascalientes, Baja California, Campeche, Chihuahua,
    Coahuila, Colima, Durango, Guanajuato, Guerrero, Hidalgo, jalisciense, michoacano, Morelos, Nayarit,
    Nuevo León, oaxaqueño, poblano, Querétaro, Quintana Roo, San Luis Potosí, sinaloense, Sonora, Tabasco,
    Tamaulipas, Tlaxcala, Veracruz, veracruzano, yucateco, Zacatecas, Popocatépetl, Sinaloa, Jalisco,
    Chiapas, Oaxaca, Michoacán, Yucatán]
  institutions: [Morena, morenista, PRI, priista, PAN, panista, PRD, Movimiento Ciudadano, INE, TEPJF, SCJN,
    FGR, Sedena, Semar, Segob, Pemex, CFE, IMSS, ISSSTE, UNAM, Banxico, Inegi, Profeco, Conagua, Infonavit,
    CNDH, CNTE, AIFA, Tren Maya, CJNG, Liga MX, Chivas, Cruz Azul, Televisa, TV Azteca, Palacio Nacional,
    SEP, SSC, SSa, FGJ, UIF, SAT, SRE, SHCP, Conacyt, Cofepris, Insabi, Coneval, Condusef, Conade, Inai,
    INAI, INAH, IPN, Semarnat, Cenapred, Segalmex, Cártel del Golfo, Cártel del Noreste, Los Zetas,
    Familia Michoacana, Unión Tepito, huachicol, huachicolero, 4T, Cuarta Transformación, PVEM, perredista,
    mañanera, Pumas, Rayados, Club América, Metrobús, Cablebús, Hoy No Circula, Zócalo, San Lázaro]
'MY':
  demonyms: [malasio, malayo]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [mozambiqueño]
  capital: [Maputo]
  regions: [Cabo Delgado]
'NA':
  demonyms: [namibio]
  capital: [Windhoek]
'NC':
  demonyms: [neocaledonio]
  capital: [Nouméa]
'NE':
  demonyms: [nigerino]
  capital: [Niamey]
  cities: [Agadez]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [nigeriano]
  capital: [Abuya, Abuja]
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  demonyms: [nicaragüense]
  capital: [Managua]
  cities: [Masaya, Matagalpa, Estelí, Chinandega, Bluefields, Jinotega]
  institutions: [sandinista, sandinismo, FSLN]
'NL':
  names: [Holanda]
  demonyms: [neerlandés, holandés]
  capital: [Amsterdam]
  cities: [La Haya, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  demonyms: [noruego]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [nepalí, nepalés]
  capital: [Katmandú]
'NR':
  demonyms: [nauruano]
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  names: [Nueva Zelandia]
  demonyms: [neozelandés]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [omaní]
  capital: [Mascate]
'PA':
  demonyms: [panameño]
  capital: [Ciudad de Panamá]
  cities: [San Miguelito, Tocumen]
  regions: [Chiriquí, Darién, Bocas del Toro, Veraguas, Coclé]
'PE':
  demonyms: [peruano]
  capital: [Lima]
  cities: [limeño, Callao, Cuzco, Trujillo, Chiclayo, Piura, Iquitos, Huancayo, Chimbote, Pucallpa,
    Juliaca, Huaraz, Tarapoto, Chancay, San Juan de Lurigancho, Villa El Salvador, Chorrillos, Cusco,
    Arequipa, Machu Picchu]
  regions: [Áncash, Apurímac, Ayacucho, Cajamarca, Huancavelica, Huánuco, Ica, Junín, Lambayeque, Loreto,
    Madre de Dios, Moquegua, Pasco, Puno, Tacna, Tumbes, Ucayali, Vraem]
  institutions: [fujimorismo, fujimorista, Fuerza Popular, Perú Libre, JNE, ONPE, Reniec, Sunat, EsSalud,
    Indecopi, Senamhi, PNP, Petroperú, Sendero Luminoso, Alianza Lima, Sporting Cristal]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  names: [Papúa]
  demonyms: [papú]
  capital: [Port Moresby]
'PH':
  demonyms: [filipino]
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  names: [Paquistán]
  demonyms: [paquistaní, pakistaní]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
  regions: [Baluchistán]
'PL':
  demonyms: [polaco]
  capital: [Varsovia]
  cities: [Cracovia, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  demonyms: [puertorriqueño, portorriqueño, boricua]
  capital: [San Juan]
  cities: [Bayamón, Mayagüez, Caguas, Arecibo]
  regions: [Vieques]
'PS':
  names: [Palestina]
  demonyms: [palestino, gazatí]
  capital: [Ramala, Ramallah]
  cities: [Jerusalén Este, Jan Yunis, Yenín, Yabalia, Belén, Rafah, Jenin, Nablus, Hebron, Jabalia,
    Tulkarem, Deir al-Balah]
  regions: [Franja de Gaza, Cisjordania, Gaza]
  institutions: [Hamas, Fatah]
'PT':
  demonyms: [portugués, luso]
  capital: [Lisboa]
  cities: [Oporto, Coimbra]
  regions: [Azores, Algarve]
  institutions: [Benfica]
'PW':
  names: [Palau]
  demonyms: [palauano]
  capital: [Ngerulmud]
'PY':
  demonyms: [paraguayo]
  capital: [Asunción]
  cities: [asunceno, Ciudad del Este, Encarnación, Luque, Pedro Juan Caballero]
  regions: [Alto Paraná, Itapúa, Amambay, Caaguazú, Canindeyú]
  institutions: [Cerro Porteño, albirroja, Partido Colorado]
'QA':
  names: [Qatar]
  demonyms: [catarí, qatarí]
  capital: [Doha]
'RE':
  names: [isla de La Reunión, isla Reunión]
  capital: [Saint-Denis]
'RO':
  demonyms: [rumano]
  capital: [Bucarest]
  cities: [Cluj, Timisoara]
  regions: [Transilvania]
'RS':
  demonyms: [serbio]
  capital: [Belgrado]
  cities: [Novi Sad]
'RU':
  names: [Federación Rusa]
  demonyms: [ruso]
  capital: [Moscú]
  cities: [moscovita, San Petersburgo, Sochi, Ekaterimburgo, Briansk, Kursk, Belgorod, Rostov, Kazan,
    Novosibirsk, Vladivostok, Kaliningrad, Murmansk, Krasnodar]
  regions: [Siberia, Chechenia, checheno, Daguestán, Kamchatka]
  institutions: [Kremlin, Duma, rublo, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [ruandés]
  capital: [Kigali]
'SA':
  names: [Arabia Saudita, Arabia]
  demonyms: [saudí, saudita]
  capital: [Riad]
  cities: [Yeda, La Meca]
'SB':
  demonyms: [salomonense]
  capital: [Honiara]
'SC':
  demonyms: [seychellense]
  capital: [Victoria]
'SD':
  demonyms: [sudanés]
  capital: [Jartum]
  regions: [Darfur]
'SE':
  demonyms: [sueco]
  capital: [Estocolmo]
  cities: [Gotemburgo, Malmö, Uppsala]
'SG':
  demonyms: [singapurense]
'SH':
  capital: [Jamestown]
'SI':
  demonyms: [esloveno]
  capital: [Liubliana]
'SJ':
  names: [Svalbard]
  capital: [Longyearbyen]
'SK':
  demonyms: [eslovaco]
  capital: [Bratislava]
  cities: [Košice]
'SL':
  demonyms: [sierraleonés]
  capital: [Freetown]
'SM':
  demonyms: [sanmarinense]
'SN':
  demonyms: [senegalés]
  capital: [Dakar]
  regions: [Casamance]
'SO':
  demonyms: [somalí]
  capital: [Mogadiscio]
  regions: [Somalilandia, Somaliland, Puntland]
'SR':
  demonyms: [surinamés]
  capital: [Paramaribo]
'SS':
  demonyms: [sursudanés]
  capital: [Yuba]
'ST':
  demonyms: [santotomense]
  capital: [São Tomé]
'SV':
  demonyms: [salvadoreño]
  capital: [San Salvador]
  cities: [Soyapango, Sonsonate, Usulután, Ahuachapán, Chalatenango]
  institutions: [FMLN, Nuevas Ideas, Cecot]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [sirio]
  capital: [Damasco]
  cities: [Alepo, Latakia, Homs, Idlib, Hama, Raqqa]
'SZ':
  names: [Suazilandia, Eswatini]
  demonyms: [suazi]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [chadiano]
  capital: [Yamena]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [togolés]
  capital: [Lomé]
'TH':
  demonyms: [tailandés]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  demonyms: [tayiko]
  capital: [Dusambé]
'TK': {}
'TL':
  names: [Timor Oriental]
  demonyms: [timorense]
  capital: [Dili]
'TM':
  demonyms: [turcomano]
  capital: [Asjabad]
'TN':
  demonyms: [tunecino]
  capital: [Tunis]
  cities: [Sfax]
'TO':
  demonyms: [tongano]
  capital: [Nuku'alofa]
'TR':
  demonyms: [turco]
  capital: [Ankara]
  cities: [Estambul, Esmirna, Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  demonyms: [trinitense]
  capital: [Puerto España]
'TV':
  demonyms: [tuvaluano]
  capital: [Funafuti]
'TW':
  demonyms: [taiwanés]
  capital: [Taipei]
  cities: [Kaohsiung]
'TZ':
  demonyms: [tanzano]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  demonyms: [ucraniano, ucranio]
  capital: [Kiev, Kyiv]
  cities: [Járkov, Járkiv, Jersón, Zaporiyia, Odesa, Leópolis, Bajmut, Bucha, Avdivka, Sumi, Chernóbil,
    Chernígov, Mikolaiv, Sebastopol, Mariupol, Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk,
    Pokrovsk, Lviv, Irpin, Poltava]
  regions: [Crimea, Donbass, Donbas]
'UG':
  demonyms: [ugandés]
  capital: [Kampala]
'UM': {}
'US':
  names: [EEUU, EE. UU., EUA, USA, EU]
  demonyms: [estadounidense, norteamericano]
  capital: [Washington]
  cities: [Nueva York, neoyorquino, Filadelfia, Nueva Orleans, El Paso, Miami-Dade, New York, Los Angeles,
    Chicago, Houston, San Francisco, Miami, Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas,
    Phoenix, San Diego, Minneapolis, Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland,
    Indianapolis, Milwaukee, Orlando, Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [California, californiano, Carolina del Norte, Carolina del Sur, Dakota del Norte,
    Dakota del Sur, Georgia, Hawái, Hawaii, Luisiana, Misisipi, Misuri, Nueva Jersey, Nuevo México,
    Pensilvania, texano, tejano, Virginia, Virginia Occidental, Alabama, Alaska, Arizona, Arkansas,
    Colorado, Connecticut, Delaware, Florida, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Maine,
    Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada,
    New Hampshire, New Jersey, Ohio, Oklahoma, Oregon, Rhode Island, Tennessee, Texas, Utah, Vermont,
    Washington DC, Wisconsin, Wyoming, Silicon Valley]
  institutions: [Casa Blanca, Pentágono, Capitolio, Reserva Federal, Departamento de Estado,
    Partido Republicano, Partido Demócrata, Patrulla Fronteriza, CDC, DEA, ICE, USCIS, MLS, Wall Street,
    FBI, CIA, Fed, NASA, NBA, NFL, FDA, Departamento de Justicia, Comando Sur]
'UY':
  demonyms: [uruguayo, charrúa]
  capital: [Montevideo]
  cities: [montevideano, Punta del Este, Paysandú, Colonia del Sacramento, Fray Bentos, Piriápolis,
    Ciudad de la Costa, Las Piedras]
  regions: [Canelones, Maldonado, Tacuarembó, Cerro Largo, Durazno, Lavalleja, Treinta y Tres, Rocha,
    Artigas]
  institutions: [Frente Amplio, frenteamplista, Cabildo Abierto, PIT-CNT, Ancap, Antel, ASSE, BPS, Udelar,
    Mides, Torre Ejecutiva, Peñarol]
'UZ':
  demonyms: [uzbeko]
  capital: [Taskent]
  cities: [Samarcanda]
'VA':
  names: [Vaticano, Santa Sede]
  cities: [plaza de San Pedro, Capilla Sixtina]
'VC':
  demonyms: [sanvicentino]
  capital: [Kingstown]
'VE':
  demonyms: [venezolano]
  capital: [Caracas]
  cities: [caraqueño, Barquisimeto, Maracay, Maturín, Puerto Ordaz, Puerto La Cruz, Puerto Cabello,
    Ciudad Guayana, Cumaná, Petare, Maiquetía, La Guaira, Los Teques, Maracaibo]
  regions: [Zulia, zuliano, Táchira, Carabobo, Aragua, Anzoátegui, Apure, Barinas, Monagas, Guárico,
    Yaracuy, Cojedes, Nueva Esparta, Isla de Margarita, Delta Amacuro, Esequibo]
  institutions: [chavismo, chavista, PSUV, PDVSA, Palacio de Miraflores, Sebin, FANB, Corpoelec, BCV,
    vinotinto, Pdvsa, FAES, DGCIM, Dgcim, Foro Penal, Fundaredes, Voluntad Popular, Primero Justicia,
    Helicoide, Citgo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  demonyms: [vietnamita]
  capital: [Hanoi]
  cities: [Ciudad Ho Chi Minh, Saigon, Da Nang]
'VU':
  demonyms: [vanuatuense]
  capital: [Port Vila]
'WF':
  capital: [Mata-Utu]
'WS':
  demonyms: [samoano]
  capital: [Apia]
'XK':
  demonyms: [kosovar]
  capital: [Pristina]
  cities: [Mitrovica]
'YE':
  demonyms: [yemení]
  capital: [Saná]
  cities: [Aden]
  institutions: [hutí]
'YT':
  capital: [Mamoudzou]
'ZA':
  names: [Suráfrica]
  demonyms: [sudafricano, surafricano]
  capital: [Pretoria]
  cities: [Johannesburgo, Ciudad del Cabo, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  demonyms: [zambiano]
  capital: [Lusaka]
'ZW':
  names: [Zimbabwe]
  demonyms: [zimbabuense]
  capital: [Harare]
  cities: [Bulawayo]
