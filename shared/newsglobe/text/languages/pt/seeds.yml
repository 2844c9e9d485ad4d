# Portuguese seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [andorrano]
  capital: [Andorra-a-Velha]
'AE':
  names: [Emirados Árabes, Emirados, EAU]
  demonyms: [emiradense]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  demonyms: [afegão]
  capital: [Cabul]
  cities: [Kandahar, Herat, Kunduz, Jalalabad, Mazar-i-Sharif, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [talibã]
'AG':
  demonyms: [antiguano]
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  capital: [The Valley]
'AL':
  demonyms: [albanês]
  capital: [Tirana]
  cities: [Durrës]
'AM':
  demonyms: [armênio]
  capital: [Erevã, Erevan]
  cities: [Gyumri]
'AO':
  demonyms: [angolano]
  capital: [Luanda]
  cities: [Lubango, Lobito, Malanje, Benguela, Huambo]
  regions: [Huíla, Cunene, Namibe, Moxico, Lunda Norte, Lunda Sul, Uíge, Bié, Cuanza Norte, Cuanza Sul,
    Bengo, Cuando Cubango, Cabinda]
  institutions: [MPLA, UNITA, Sonangol, kwanza]
'AQ': {}
'AR':
  demonyms: [argentino]
  capital: [Buenos Aires]
  cities: [portenho, Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [austríaco]
  capital: [Viena]
  cities: [Salzburgo, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [australiano]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [Nova Gales do Sul, Tasmânia, Queensland]
'AW':
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  demonyms: [azerbaijano, azeri]
  capital: [Baku]
  regions: [Nagorno-Karabakh, Karabakh]
'BA':
  names: [Bósnia, Bósnia-Herzegovina]
  demonyms: [bósnio]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [barbadiano]
  capital: [Bridgetown]
'BD':
  demonyms: [bangladeshiano, bengalês]
  capital: [Daca]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [belga]
  capital: [Bruxelas]
  cities: [Antuérpia, Liège, Charleroi, Molenbeek, Anderlecht, Zaventem]
  regions: [Flandres, Valônia]
'BF':
  names: [Burkina Faso]
  demonyms: [burquinense]
  capital: [Uagadugu]
  cities: [Bobo-Dioulasso]
'BG':
  demonyms: [búlgaro]
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  names: [Bahrein, Barém]
  demonyms: [bareinita]
  capital: [Manama]
'BI':
  demonyms: [burundiano]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  names: [Benim]
  demonyms: [beninense]
  capital: [Porto-Novo]
  cities: [Cotonou]
'BL':
  capital: [Gustavia]
'BM':
  capital: [Hamilton]
'BN':
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [boliviano]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
  demonyms: [brasileiro]
  capital: [Brasilia]
  cities: [brasiliense, paulistano, Rio, carioca, Salvador, Fortaleza, Goiânia, Guarulhos, Campinas,
    São Luís, Maceió, Campo Grande, Teresina, João Pessoa, Natal, Cuiabá, Aracaju, Florianópolis,
    Porto Velho, Macapá, Boa Vista, Rio Branco, Palmas, Niterói, São Gonçalo, Duque de Caxias,
    Nova Iguaçu, Petrópolis, Osasco, Santo André, São Bernardo do Campo, Ribeirão Preto, Sorocaba,
    São José dos Campos, Santos, Guarujá, Jundiaí, Piracicaba, Bauru, Uberlândia, Juiz de Fora,
    Brumadinho, Londrina, Maringá, Foz do Iguaçu, Joinville, Blumenau, Chapecó, Caxias do Sul, Pelotas,
    Feira de Santana, Campina Grande, Olinda, Copacabana, Ipanema, Barra da Tijuca, Rocinha,
    Baixada Fluminense, Avenida Paulista, Congonhas, Cracolândia, São Paulo, Rio de Janeiro,
    Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Acre, Alagoas, alagoano, Amapá, Amazonas, amazonense, Amazônia, Bahia, baiano, Ceará,
    cearense, Distrito Federal, DF, Espírito Santo, capixaba, Goiás, goiano, Maranhão, maranhense,
    Mato Grosso do Sul, Minas, mineiro, MG, do Pará, no Pará, paraense, Paraíba, paraibano, Paraná,
    paranaense, Pernambuco, pernambucano, Piauí, RJ, fluminense, Rio Grande do Norte, potiguar, gaúcho,
    RS, Rondônia, Roraima, Santa Catarina, catarinense, SP, paulista, Sergipe, Tocantins, Pantanal,
    Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Planalto, Itamaraty, STF, Supremo Tribunal Federal, TSE, STJ, TCU, Polícia Federal, PF,
    PRF, Câmara dos Deputados, PT, PSDB, MDB, PSOL, Centrão, INSS, SUS, IBGE, Ibama, Anvisa, Funai, BNDES,
    Copom, Selic, Ibovespa, Pix, Enem, FGTS, Bolsa Família, Receita Federal, Mega-Sena, CBF, Brasileirão,
    Flamengo, Corinthians, Palmeiras, Botafogo, Grêmio, Maracanã, Petrobras]
'BS':
  demonyms: [bahamense]
  capital: [Nassau]
'BT':
  demonyms: [butanês]
  capital: [Thimphu]
'BV': {}
'BW':
  names: [Botswana]
  demonyms: [botsuanês]
  capital: [Gaborone]
'BY':
  names: [Belarus]
  demonyms: [bielorrusso]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  demonyms: [belizenho]
  capital: [Belmopan]
'CA':
  demonyms: [canadense, canadiano]
  capital: [Otava, Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [Quebeque, Colúmbia Britânica, Quebec, Ontario, Alberta, Manitoba, Saskatchewan, Yukon, Nunavut]
'CC': {}
'CD':
  names: [República Democrática do Congo, RDC, RD Congo, Congo]
  demonyms: [congolês]
  capital: [Kinshasa]
  cities: [Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  demonyms: [centro-africano]
  capital: [Bangui]
'CG':
  names: [Congo-Brazzaville]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  demonyms: [suíço, helvético]
  capital: [Berna]
  cities: [Genebra, Zurique, Basileia, Lausanne, Davos, Lugano]
'CI':
  demonyms: [marfinense, costa-marfinense]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [chileno]
  capital: [Santiago]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  demonyms: [camaronês]
  capital: [Iaundé]
  cities: [Douala]
'CN':
  demonyms: [chinês]
  capital: [Pequim]
  cities: [Xangai, Cantão, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou,
    Xi'an, Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [Tibete, tibetano, uigur, Mongólia Interior, Xinjiang, Tibet, Sichuan, Hubei, Henan, Hunan,
    Guangdong, Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  demonyms: [colombiano]
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  demonyms: [costa-riquenho, costarriquenho]
  capital: [San José]
'CU':
  demonyms: [cubano]
  capital: [Havana]
'CV':
  demonyms: [cabo-verdiano]
  capital: [Cidade da Praia]
  cities: [Mindelo]
  regions: [ilha do Sal, Santo Antão]
  institutions: [PAICV, MpD]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [cipriota]
  capital: [Nicosia]
  cities: [Limassol, Larnaca]
'CZ':
  names: [República Tcheca, República Checa, Chéquia]
  demonyms: [tcheco, checo]
  capital: [Praga]
  cities: [Brno, Ostrava]
'DE':
  demonyms: [alemão, germânico]
  capital: [Berlim]
  cities: [Munique, Hamburgo, Frankfurt, Colônia, Estugarda, Stuttgart, Düsseldorf, Dortmund, Leipzig,
    Bonn, Hannover]
  regions: [Baviera, Saxônia]
  institutions: [Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ':
  demonyms: [djibutiano]
'DK':
  demonyms: [dinamarquês]
  capital: [Copenhague, Copenhaga]
  cities: [Aarhus, Odense]
'DM':
  capital: [Roseau]
'DO':
  demonyms: [dominicano]
  capital: [São Domingos, Santo Domingo]
  cities: [Punta Cana]
'DZ':
  demonyms: [argelino]
  capital: [Argel]
'EC':
  demonyms: [equatoriano]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  demonyms: [estoniano, estónio]
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  names: [Egipto]
  demonyms: [egípcio]
  capital: [Cairo]
  cities: [Alexandria, Gizé, Luxor]
  regions: [Sinai, Suez]
'EH':
  names: [Sara Ocidental]
  demonyms: [saarauí]
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [eritreu]
  capital: [Asmara]
'ES':
  demonyms: [espanhol]
  capital: [Madri, Madrid]
  cities: [Barcelona, Sevilha, Vigo, Saragoça, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Catalunha, catalão, Galiza, Andaluzia, País Basco, Canárias, Maiorca, Ibiza, Tenerife,
    Lanzarote, Gran Canaria]
  institutions: [Real Madrid, Barça, PSOE]
'ET':
  demonyms: [etíope]
  capital: [Adis Abeba]
  regions: [Tigray, Amhara, Oromia]
'FI':
  demonyms: [finlandês]
  capital: [Helsinque, Helsínquia]
  cities: [Tampere, Turku, Espoo]
'FJ':
  demonyms: [fijiano]
  capital: [Suva]
'FK':
  names: [Malvinas, Falklands]
  capital: [Port Stanley]
'FM':
  capital: [Palikir]
'FO':
  names: [Ilhas Feroé]
  demonyms: [feroês]
  capital: [Tórshavn]
'FR':
  demonyms: [francês]
  capital: [Paris]
  cities: [parisiense, Marselha, Lyon, Nice, Bordéus, Estrasburgo, Versalhes, Toulouse, Bordeaux, Lille,
    Nantes, Montpellier, Rennes, Grenoble, Cannes, Calais]
  regions: [Normandia, Córsega]
  institutions: [Eliseu, Torre Eiffel, PSG, Paris Saint-Germain, Louvre]
'GA':
  demonyms: [gabonês]
  capital: [Libreville]
'GB':
  names: [Grã-Bretanha, Inglaterra, Escócia, País de Gales, Irlanda do Norte]
  demonyms: [britânico, inglês, escocês, galês, norte-irlandês]
  capital: [Londres]
  cities: [Edimburgo, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds, Bristol,
    Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Chelsea, Tottenham, Downing Street, Westminster, Buckingham, Scotland Yard,
    Premier League, NHS]
'GD':
  capital: [Saint George's]
'GE':
  demonyms: [georgiano]
  capital: [Tbilisi]
  cities: [Batumi]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [ganês, ganense]
  capital: [Acra]
  cities: [Kumasi]
'GI': {}
'GL':
  names: [Gronelândia]
  demonyms: [groenlandês, gronelandês]
  capital: [Nuuk]
'GM':
  demonyms: [gambiano]
  capital: [Banjul]
'GN':
  names: [Guiné-Conacri]
  capital: [Conacri]
'GP':
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  demonyms: [equato-guineense]
  capital: [Malabo]
'GR':
  demonyms: [grego]
  capital: [Atenas]
  cities: [Salônica]
  regions: [Creta, Lesbos]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [guatemalteco]
'GU':
  capital: [Hagåtña]
'GW':
  demonyms: [guineense]
  capital: [Bissau]
  cities: [Bafatá, Gabu]
  regions: [Bijagós]
  institutions: [PAIGC]
'GY':
  demonyms: [guianense]
  capital: [Georgetown]
  regions: [Essequibo]
'HK':
  names: [Hong Kong, Hongkong]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [hondurenho]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  demonyms: [croata]
  capital: [Zagreb]
  cities: [Dubrovnik]
'HT':
  demonyms: [haitiano]
  capital: [Porto Príncipe]
'HU':
  demonyms: [húngaro]
  capital: [Budapeste]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [indonésio]
  capital: [Jacarta]
  cities: [Surabaya, Bandung]
  regions: [Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [irlandês]
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  demonyms: [israelense, israelita]
  capital: [Jerusalém]
  cities: [Telavive, Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [indiano]
  capital: [Nova Délhi, Nova Déli]
  cities: [Bombaim, Calcutá, Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Caxemira, Goa, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar,
    Assam, Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  demonyms: [iraquiano]
  capital: [Bagdá, Bagdade]
  cities: [Mosul, Erbil, Kirkuk]
'IR':
  names: [Irão]
  demonyms: [iraniano]
  capital: [Teerã, Teerão]
  cities: [Isfahan, Shiraz, Tabriz, Natanz, Qom]
'IS':
  demonyms: [islandês]
  capital: [Reiquiavique, Reykjavik]
  cities: [Grindavík]
'IT':
  demonyms: [italiano]
  capital: [Roma]
  cities: [Milão, Nápoles, Turim, Florença, Veneza, Gênova, Bolonha, Palermo, Bologna, Verona, Bergamo,
    Catania]
  regions: [Sicília, Sardenha, Lombardia, Toscana, Lampedusa]
  institutions: [Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [jamaicano]
  capital: [Kingston]
'JO':
  demonyms: [jordaniano, jordano]
  capital: [Amã]
'JP':
  demonyms: [japonês, nipônico]
  capital: [Tóquio]
  cities: [Quioto, Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  demonyms: [queniano]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  demonyms: [quirguiz]
  capital: [Bishkek]
'KH':
  demonyms: [cambojano]
  capital: [Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  capital: [Tarawa]
'KM':
  demonyms: [comoriano]
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  demonyms: [norte-coreano]
  capital: [Pyongyang]
'KR':
  names: [Coreia]
  demonyms: [sul-coreano, coreano]
  capital: [Seul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  names: [Koweit]
  demonyms: [kuwaitiano]
'KY':
  capital: [George Town]
'KZ':
  demonyms: [cazaque]
  capital: [Astana]
  cities: [Almaty]
'LA':
  demonyms: [laosiano]
  capital: [Vientiane]
'LB':
  demonyms: [libanês]
  capital: [Beirute]
  cities: [Baalbek]
  institutions: [Hezbollah]
'LC':
  capital: [Castries]
'LI':
  capital: [Vaduz]
'LK':
  capital: [Colombo]
'LR':
  demonyms: [liberiano]
  capital: [Monrovia]
'LS':
  capital: [Maseru]
'LT':
  demonyms: [lituano]
  capital: [Vilnius]
  cities: [Kaunas]
'LU':
  demonyms: [luxemburguês]
'LV':
  demonyms: [letão]
  capital: [Riga]
'LY':
  demonyms: [líbio]
  capital: [Tripoli]
  cities: [Bengasi, Misrata, Derna, Tobruk]
'MA':
  demonyms: [marroquino]
  capital: [Rabat]
  cities: [Marraquexe, Tânger, Casablanca, Marrakech, Agadir]
'MC':
  demonyms: [monegasco]
  cities: [Monte-Carlo]
'MD':
  names: [Moldova]
  demonyms: [moldavo]
  capital: [Chisinau]
  cities: [Tiraspol]
'ME':
  demonyms: [montenegrino]
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  demonyms: [malgaxe]
  capital: [Antananarivo]
'MH':
  capital: [Majuro]
'MK':
  names: [Macedônia]
  demonyms: [macedônio]
  capital: [Skopje]
'ML':
  demonyms: [maliano, malinês]
  capital: [Bamako]
  cities: [Kidal, Mopti]
'MM':
  names: [Mianmar, Birmânia, Myanmar]
  demonyms: [birmanês]
  capital: [Naypyidaw]
  cities: [Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  demonyms: [mongol]
  capital: [Ulan Bator]
'MO':
  names: [Macao, Macau]
  demonyms: [macaense]
  cities: [Cotai, Coloane]
'MP':
  capital: [Saipan]
'MQ':
  capital: [Fort-de-France]
'MR':
  demonyms: [mauritano]
  capital: [Nouakchott]
'MS': {}
'MT':
  demonyms: [maltês]
  capital: [Valletta]
'MU':
  names: [Ilhas Maurício, Maurícia, Maurícias]
  demonyms: [mauriciano]
  capital: [Port Louis]
'MV':
  demonyms: [maldivo]
  capital: [Malé]
'MW':
  names: [Malawi]
  demonyms: [malauiano]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [mexicano]
  capital: [Cidade do México]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  demonyms: [malaio]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [moçambicano]
  capital: [Maputo]
  cities: [Beira, Nampula, Matola, Quelimane, Pemba, Chimoio, Nacala, Mocímboa da Praia]
  regions: [Sofala, Zambézia, Niassa, Inhambane, Manica, Tete, Cabo Delgado]
  institutions: [Frelimo, Renamo]
'NA':
  demonyms: [namibiano]
  capital: [Windhoek]
'NC':
  capital: [Nouméa]
'NE':
  demonyms: [nigerino]
  capital: [Niamey]
  cities: [Agadez]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [nigeriano]
  capital: [Abuja]
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  demonyms: [nicaraguense]
  capital: [Managua]
'NL':
  names: [Holanda]
  demonyms: [holandês, neerlandês]
  capital: [Amsterdã, Amesterdão]
  cities: [Roterdã, Roterdão, Haia, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  demonyms: [norueguês]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [nepalês]
  capital: [Katmandu, Catmandu]
'NR':
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [neozelandês]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [omanense]
  capital: [Mascate]
'PA':
  demonyms: [panamenho]
'PE':
  demonyms: [peruano]
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  demonyms: [papuásio]
  capital: [Port Moresby]
'PH':
  demonyms: [filipino]
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  demonyms: [paquistanês]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
'PL':
  demonyms: [polonês, polaco]
  capital: [Varsóvia]
  cities: [Cracóvia, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  demonyms: [porto-riquenho]
  capital: [San Juan]
'PS':
  names: [Palestina]
  demonyms: [palestino, palestiniano]
  capital: [Ramallah]
  cities: [Khan Younis, Jerusalém Oriental, Rafah, Jenin, Nablus, Hebron, Jabalia, Tulkarem, Deir al-Balah]
  regions: [Faixa de Gaza, Cisjordânia, Gaza]
  institutions: [Hamas, Fatah]
'PT':
  demonyms: [português, luso]
  capital: [Lisboa]
  cities: [lisboeta, Porto, portuense, Braga, Setúbal, Aveiro, Faro, Leiria, Viseu, Évora, Beja, Santarém,
    Guimarães, Bragança, Vila Real, Viana do Castelo, Castelo Branco, Portalegre, Funchal, Ponta Delgada,
    Angra do Heroísmo, Sintra, Cascais, Oeiras, Amadora, Loures, Odivelas, Almada, Seixal, Barreiro,
    Montijo, Vila Nova de Gaia, Gaia, Matosinhos, Gondomar, Famalicão, Barcelos, Covilhã, Portimão,
    Albufeira, Loulé, Sines, Figueira da Foz, Torres Vedras, Caldas da Rainha, Peniche, Pedrógão, Fátima,
    Coimbra]
  regions: [algarvio, Alentejo, alentejano, Açores, açoriano, Madeira, madeirense, Minho, Trás-os-Montes,
    Ribatejo, Douro, Tejo, Serra da Estrela, Algarve]
  institutions: [Assembleia da República, Palácio de Belém, PSD, CDS, PCP, Bloco de Esquerda,
    Iniciativa Liberal, GNR, PSP, Polícia Judiciária, SNS, INEM, IPMA, TAP, CGTP, Sporting, FC Porto,
    Benfica]
'PW':
  capital: [Ngerulmud]
'PY':
  demonyms: [paraguaio]
  capital: [Assunção]
  cities: [Ciudad del Este]
'QA':
  names: [Qatar]
  demonyms: [catari, catariano]
  capital: [Doha]
'RE':
  names: [ilha da Reunião]
  capital: [Saint-Denis]
'RO':
  demonyms: [romeno]
  capital: [Bucareste]
  cities: [Cluj, Timisoara]
'RS':
  demonyms: [sérvio]
  capital: [Belgrado]
  cities: [Novi Sad]
'RU':
  demonyms: [russo]
  capital: [Moscou, Moscovo]
  cities: [São Petersburgo, Sochi, Kursk, Belgorod, Rostov, Kazan, Novosibirsk, Vladivostok, Kaliningrad,
    Murmansk, Krasnodar]
  regions: [Sibéria, Chechênia, Daguestão]
  institutions: [Kremlin, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [ruandês]
  capital: [Kigali]
'SA':
  demonyms: [saudita]
  capital: [Riad, Riade]
  cities: [Jidá, Jeddah, Meca]
'SB':
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  demonyms: [sudanês]
  capital: [Cartum]
  regions: [Darfur]
'SE':
  demonyms: [sueco]
  capital: [Estocolmo]
  cities: [Gotemburgo, Malmö, Uppsala]
'SG':
  names: [Cingapura]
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
  demonyms: [serra-leonês]
  capital: [Freetown]
'SM': {}
'SN':
  demonyms: [senegalês]
  capital: [Dacar, Dakar]
  regions: [Casamance]
'SO':
  demonyms: [somali]
  capital: [Mogadíscio]
  regions: [Somaliland, Puntland]
'SR':
  demonyms: [surinamês]
  capital: [Paramaribo]
'SS':
  demonyms: [sul-sudanês]
  capital: [Juba]
'ST':
  demonyms: [são-tomense]
  capital: [São Tomé]
'SV':
  demonyms: [salvadorenho]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [sírio]
  capital: [Damasco]
  cities: [Aleppo, Alepo, Latakia, Homs, Idlib, Hama, Raqqa]
'SZ':
  names: [Suazilândia, Eswatini]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [chadiano]
  capital: [N'Djamena]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [togolês]
  capital: [Lomé]
'TH':
  demonyms: [tailandês]
  capital: [Bangcoc, Banguecoque, Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  names: [Tajiquistão]
  demonyms: [tadjique, tajique]
  capital: [Dushanbe]
'TK': {}
'TL':
  names: [Timor]
  demonyms: [timorense]
  capital: [Dili]
  cities: [Baucau]
  institutions: [Fretilin]
'TM':
  names: [Turquemenistão]
  demonyms: [turcomeno]
  capital: [Ashgabat]
'TN':
  demonyms: [tunisiano, tunisino]
  capital: [Túnis, Tunes]
  cities: [Sfax]
'TO':
  demonyms: [tonganês]
  capital: [Nuku'alofa]
'TR':
  demonyms: [turco]
  capital: [Ancara]
  cities: [Istambul, Esmirna, Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  names: [Trindade e Tobago]
  demonyms: [trinitário]
  capital: [Port of Spain]
'TV':
  capital: [Funafuti]
'TW':
  demonyms: [taiwanês]
  capital: [Taipé, Taipei]
  cities: [Kaohsiung]
'TZ':
  demonyms: [tanzaniano]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  demonyms: [ucraniano]
  capital: [Kiev, Kyiv]
  cities: [Kharkiv, Kherson, Zaporíjia, Zaporizhzhia, Bakhmut, Bucha, Sumy, Chernobyl, Sebastopol,
    Mariupol, Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk, Lviv, Irpin, Poltava]
  regions: [Crimeia, Donbass, Donbas]
'UG':
  demonyms: [ugandense, ugandês]
  capital: [Campala, Kampala]
'UM': {}
'US':
  names: [EUA]
  demonyms: [norte-americano, americano, estadunidense]
  capital: [Washington]
  cities: [Nova York, Nova Iorque, nova-iorquino, Filadélfia, Nova Orleans, New York, Los Angeles,
    Chicago, Houston, San Francisco, Miami, Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas,
    Phoenix, San Diego, Minneapolis, Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland,
    Indianapolis, Milwaukee, Orlando, Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Califórnia, californiano, Carolina do Norte, Carolina do Sul, Dakota do Norte, Dakota do Sul,
    Geórgia, Havaí, Alasca, Louisiana, Nova Jersey, Novo México, Pensilvânia, Virgínia,
    Virgínia Ocidental, Vale do Silício, Alabama, Alaska, Arizona, Arkansas, Colorado, Connecticut,
    Delaware, Florida, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    Ohio, Oklahoma, Oregon, Rhode Island, Tennessee, Texas, Utah, Vermont, Washington DC, Wisconsin,
    Wyoming, Silicon Valley]
  institutions: [Casa Branca, Pentágono, Capitólio, Wall Street, FBI, CIA, Fed, NASA, NBA, NFL, FDA]
'UY':
  demonyms: [uruguaio]
  capital: [Montevidéu]
'UZ':
  names: [Usbequistão]
  demonyms: [uzbeque]
  capital: [Tashkent]
'VA':
  names: [Vaticano, Santa Sé]
  cities: [Praça de São Pedro, Capela Sistina]
'VC':
  capital: [Kingstown]
'VE':
  demonyms: [venezuelano]
  capital: [Caracas]
  cities: [Maracaibo]
  institutions: [chavismo, chavista]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  names: [Vietname]
  demonyms: [vietnamita]
  capital: [Hanoi]
  cities: [Saigon, Da Nang]
'VU':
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
  demonyms: [iemenita]
  capital: [Sanaa]
  cities: [Aden]
  institutions: [houthi, huti]
'YT':
  capital: [Mamoudzou]
'ZA':
  demonyms: [sul-africano]
  capital: [Pretoria]
  cities: [Joanesburgo, Cidade do Cabo, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  demonyms: [zambiano]
  capital: [Lusaka]
'ZW':
  names: [Zimbabwe]
  demonyms: [zimbabuano]
  capital: [Harare]
  cities: [Bulawayo]
