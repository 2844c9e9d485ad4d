# Italian seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [andorrano]
  capital: [Andorra la Vella]
'AE':
  names: [Emirati Arabi, Emirati]
  demonyms: [emiratino]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  demonyms: [afghano, afgano]
  capital: [Kabul]
  cities: [Kandahar, Herat, Kunduz, Jalalabad, Mazar-i-Sharif, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [talebano]
'AG':
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  capital: [The Valley]
'AL':
  demonyms: [albanese]
  capital: [Tirana]
  cities: [Durazzo, Valona, Durrës]
'AM':
  demonyms: [armeno]
  capital: [Erevan]
  cities: [Gyumri]
'AO':
  demonyms: [angolano]
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  demonyms: [argentino]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [austriaco]
  capital: [Vienna]
  cities: [viennese, Salisburgo, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  regions: [Tirolo, Carinzia]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [australiano]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [Nuovo Galles del Sud, Tasmania, Queensland]
'AW':
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  names: [Azerbaijan]
  demonyms: [azero, azerbaigiano]
  capital: [Baku]
  regions: [Nagorno-Karabakh, Karabakh]
'BA':
  names: [Bosnia, Bosnia-Erzegovina]
  demonyms: [bosniaco]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [barbadiano]
  capital: [Bridgetown]
'BD':
  demonyms: [bangladese, bengalese]
  capital: [Dacca]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [belga, belgi]
  capital: [Bruxelles]
  cities: [Anversa, Liegi, Bruges, Charleroi, Molenbeek, Anderlecht, Zaventem]
  regions: [Fiandre, Vallonia]
'BF':
  demonyms: [burkinabé]
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso]
'BG':
  demonyms: [bulgaro]
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  names: [Bahrain]
  demonyms: [bahreinita]
  capital: [Manama]
'BI':
  demonyms: [burundese]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  demonyms: [beninese]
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
  demonyms: [brasiliano]
  capital: [Brasilia]
  cities: [San Paolo, São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba,
    Belém]
  regions: [Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Petrobras]
'BS':
  demonyms: [bahamense]
  capital: [Nassau]
'BT':
  demonyms: [bhutanese]
  capital: [Thimphu]
'BV': {}
'BW':
  demonyms: [botswano]
  capital: [Gaborone]
'BY':
  demonyms: [bielorusso]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  demonyms: [beliziano]
  capital: [Belmopan]
'CA':
  demonyms: [canadese]
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [Columbia Britannica, Quebec, Ontario, Alberta, Manitoba, Saskatchewan, Yukon, Nunavut]
'CC': {}
'CD':
  names: [Repubblica Democratica del Congo, RDC, Congo]
  demonyms: [congolese]
  capital: [Kinshasa]
  cities: [Goma, Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  names: [Centrafrica]
  demonyms: [centrafricano]
  capital: [Bangui]
'CG':
  names: [Repubblica del Congo]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  demonyms: [svizzero, elvetico]
  capital: [Berna]
  cities: [Ginevra, Zurigo, Basilea, Losanna, Lucerna, Bellinzona, Locarno, Mendrisio, Chiasso, San Gallo,
    Davos, Lugano]
  regions: [Canton Ticino, Ticino, ticinese, Grigioni, Vallese]
  institutions: [Consiglio federale, FFS]
'CI':
  demonyms: [ivoriano]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [cileno]
  capital: [Santiago, Santiago del Cile]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  demonyms: [camerunese, camerunense]
  capital: [Yaoundé]
  cities: [Douala]
'CN':
  demonyms: [cinese]
  capital: [Pechino]
  cities: [Nanchino, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou, Xi'an,
    Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [tibetano, uiguro, Mongolia Interna, Xinjiang, Tibet, Sichuan, Hubei, Henan, Hunan, Guangdong,
    Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  demonyms: [colombiano]
  capital: [Bogotá]
  cities: [Medellín, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  demonyms: [costaricano]
  capital: [San José]
'CU':
  demonyms: [cubano]
  capital: [L'Avana, Avana]
'CV':
  demonyms: [capoverdiano]
  capital: [Praia]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [cipriota]
  capital: [Nicosia]
  cities: [Limassol, Larnaca]
'CZ':
  names: [Repubblica Ceca]
  demonyms: [ceco]
  capital: [Praga]
  cities: [Brno, Ostrava]
'DE':
  demonyms: [tedesco]
  capital: [Berlino]
  cities: [berlinese, Monaco di Baviera, Monaco, Amburgo, Francoforte, Colonia, Stoccarda, Lipsia, Dresda,
    Norimberga, Brema, Magdeburgo, Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn, Hannover]
  regions: [Baviera, bavarese, Sassonia, Turingia, Renania]
  institutions: [Bayern, Bayern Monaco, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ':
  demonyms: [gibutiano]
'DK':
  demonyms: [danese]
  capital: [Copenaghen]
  cities: [Aarhus, Odense]
'DM':
  capital: [Roseau]
'DO':
  demonyms: [dominicano]
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  demonyms: [algerino]
  capital: [Algeri]
  cities: [Orano]
'EC':
  demonyms: [ecuadoriano]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  demonyms: [estone]
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  demonyms: [egiziano]
  capital: [Il Cairo, Cairo]
  cities: [Alessandria d'Egitto, Sharm el-Sheikh, Giza, Luxor]
  regions: [Sinai, Suez]
'EH':
  demonyms: [sahrawi]
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [eritreo]
  capital: [Asmara]
'ES':
  demonyms: [spagnolo]
  capital: [Madrid]
  cities: [madrileno, Barcellona, Siviglia, Saragozza, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Catalogna, catalano, Andalusia, Paesi Baschi, Galizia, Canarie, Baleari, Maiorca, Ibiza,
    Tenerife, Lanzarote, Gran Canaria]
  institutions: [Real Madrid, Barça, PSOE]
'ET':
  demonyms: [etiope]
  capital: [Addis Abeba]
  regions: [Tigrè, Tigray, Amhara, Oromia]
'FI':
  demonyms: [finlandese]
  capital: [Helsinki]
  cities: [Tampere, Turku, Espoo]
'FJ':
  names: [Fiji]
  demonyms: [figiano]
  capital: [Suva]
'FK':
  names: [Falkland, Malvine]
  capital: [Port Stanley]
'FM':
  capital: [Palikir]
'FO':
  names: [Faroe, Fær Øer]
  demonyms: [faroese]
  capital: [Tórshavn]
'FR':
  names: [Oltralpe]
  demonyms: [francese, transalpino]
  capital: [Parigi]
  cities: [parigino, Marsiglia, Lione, Nizza, Tolosa, Strasburgo, Versailles, Mentone, Avignone, Toulouse,
    Bordeaux, Lille, Nantes, Montpellier, Rennes, Grenoble, Cannes, Calais]
  regions: [Normandia, Bretagna, Corsica, Provenza, Costa Azzurra]
  institutions: [Eliseo, Torre Eiffel, Rassemblement National, PSG, Paris Saint-Germain, Louvre]
'GA':
  demonyms: [gabonese]
  capital: [Libreville]
'GB':
  names: [Gran Bretagna, Inghilterra, Scozia, Galles, Irlanda del Nord, UK, Uk]
  demonyms: [britannico, inglese, scozzese, gallese, nordirlandese]
  capital: [Londra]
  cities: [londinese, Edimburgo, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds,
    Bristol, Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Chelsea, Tottenham, Downing Street, Westminster, Buckingham, Scotland Yard,
    Premier League, NHS]
'GD':
  capital: [Saint George's]
'GE':
  demonyms: [georgiano]
  capital: [Tbilisi]
  cities: [Batumi]
  regions: [Abkhazia, Ossezia del Sud]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [ghanese]
  capital: [Accra]
  cities: [Kumasi]
'GI': {}
'GL':
  demonyms: [groenlandese]
  capital: [Nuuk]
'GM':
  demonyms: [gambiano]
  capital: [Banjul]
'GN':
  demonyms: [guineano]
  capital: [Conakry]
'GP':
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  demonyms: [equatoguineano]
  capital: [Malabo]
'GR':
  demonyms: [greco, ellenico]
  capital: [Atene]
  cities: [Salonicco]
  regions: [Creta, Rodi, Lesbo, Corfù, Santorini]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [guatemalteco]
'GU':
  capital: [Hagåtña]
'GW':
  demonyms: [guineense]
  capital: [Bissau]
'GY':
  demonyms: [guyanese]
  capital: [Georgetown]
'HK':
  names: [Hong Kong, Hongkong]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [honduregno]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  demonyms: [croato]
  capital: [Zagabria]
  cities: [Spalato, Dubrovnik]
  regions: [Istria, Dalmazia]
'HT':
  demonyms: [haitiano]
  capital: [Port-au-Prince]
'HU':
  demonyms: [ungherese, magiaro]
  capital: [Budapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [indonesiano]
  capital: [Giacarta, Jakarta]
  cities: [Surabaya, Bandung]
  regions: [Giava, Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [irlandese]
  capital: [Dublino]
  cities: [Cork, Galway]
'IL':
  names: [Stato ebraico]
  demonyms: [israeliano]
  capital: [Gerusalemme]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [Idf, IDF, Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [indiano]
  capital: [Nuova Delhi, New Delhi, Delhi]
  cities: [Calcutta, Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Kashmir, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  demonyms: [iracheno]
  capital: [Baghdad, Bagdad]
  cities: [Bassora, Nassiriya, Mosul, Erbil, Kirkuk]
'IR':
  demonyms: [iraniano]
  capital: [Teheran]
  cities: [Isfahan, Shiraz, Tabriz, Natanz, Qom]
  institutions: [pasdaran]
'IS':
  demonyms: [islandese]
  capital: [Reykjavik]
  cities: [Grindavík]
'IT':
  names: [Belpaese]
  demonyms: [italiano]
  capital: [Roma]
  cities: [romano, capitolino, Milano, milanese, Napoli, napoletano, partenopeo, Torino, torinese,
    palermitano, Genova, genovese, bolognese, Firenze, fiorentino, Bari, barese, catanese, Venezia,
    veneziano, veronese, Messina, Padova, Trieste, Brescia, bresciano, bergamasco, Parma, Taranto, Prato,
    Modena, Reggio Calabria, Reggio Emilia, Perugia, Ravenna, Livorno, Cagliari, Foggia, Rimini, Salerno,
    Ferrara, Sassari, Latina, Monza, Siracusa, Pescara, Forlì, Cesena, Trento, Vicenza, Terni, Bolzano,
    Novara, Piacenza, Ancona, Udine, Arezzo, Lecce, Pesaro, Urbino, Alessandria, La Spezia, Pisa, Pistoia,
    Lucca, Catanzaro, Brindisi, Treviso, Como, Varese, Grosseto, Caserta, Asti, Ragusa, Pavia, Cremona,
    Trapani, Cosenza, Crotone, Potenza, L'Aquila, Viterbo, Carrara, Savona, Benevento, Agrigento,
    Caltanissetta, Matera, Olbia, Nuoro, Cuneo, Avellino, Siena, Teramo, Chieti, Pordenone, Gorizia,
    Campobasso, Isernia, Rovigo, Belluno, Mantova, Lecco, Lodi, Sondrio, Frosinone, Rieti, Macerata,
    Ascoli, Imperia, Biella, Vercelli, Aosta, Sanremo, Ventimiglia, Cortina, Pompei, Ischia, Capri,
    Pozzuoli, Caivano, Scampia, Ostia, Fiumicino, Civitavecchia, Malpensa, Mestre, Assisi, Taormina,
    Palermo, Bologna, Verona, Bergamo, Catania]
  regions: [Abruzzo, abruzzese, Basilicata, lucano, Calabria, calabrese, Campania, Emilia-Romagna, Emilia,
    Romagna, romagnolo, Friuli, friulano, Friuli-Venezia Giulia, Lazio, laziale, Liguria, ligure,
    Lombardia, lombardo, Marche, marchigiano, Molise, Piemonte, piemontese, Puglia, pugliese, Sardegna,
    sardo, Sicilia, siciliano, toscano, Toscana, Trentino, Alto Adige, altoatesino, Umbria, umbro,
    Valle d'Aosta, Veneto, Salento, Brianza, Versilia, Dolomiti, Etna, Vesuvio, Campi Flegrei, Stromboli,
    Lampedusa]
  institutions: [Quirinale, Palazzo Chigi, Montecitorio, Palazzo Madama, Farnesina, Viminale, Campidoglio,
    Cassazione, Csm, Pd, PD, M5S, M5s, Movimento 5 Stelle, Fratelli d'Italia, FdI, Forza Italia,
    Italia Viva, Lega, leghista, Cgil, Cisl, Uil, Confindustria, Inps, Istat, Bankitalia, Piazza Affari,
    Pnrr, Irpef, carabinieri, Guardia di Finanza, Trenitalia, ndrangheta, camorra, Cosa Nostra, Serie A,
    Juve, Inter, Milan, Atalanta, Sampdoria, Colosseo, Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [giamaicano]
  capital: [Kingston]
'JO':
  demonyms: [giordano]
  capital: [Amman]
'JP':
  demonyms: [giapponese, nipponico]
  capital: [Tokyo, Tokio]
  cities: [Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  names: [Kenia]
  demonyms: [keniano, keniota]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  demonyms: [kirghiso]
  capital: [Bishkek]
'KH':
  demonyms: [cambogiano]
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
  names: [Nord Corea]
  demonyms: [nordcoreano]
  capital: [Pyongyang]
'KR':
  names: [Sud Corea, Corea]
  demonyms: [sudcoreano, coreano]
  capital: [Seul, Seoul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  demonyms: [kuwaitiano]
'KY':
  capital: [George Town]
'KZ':
  names: [Kazakhstan]
  demonyms: [kazako]
  capital: [Astana]
  cities: [Almaty]
'LA':
  demonyms: [laotiano]
  capital: [Vientiane]
'LB':
  demonyms: [libanese]
  capital: [Beirut]
  cities: [Baalbek]
  institutions: [Hezbollah, Unifil]
'LC':
  capital: [Castries]
'LI':
  capital: [Vaduz]
'LK':
  demonyms: [srilankese, cingalese]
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
  demonyms: [lussemburghese]
'LV':
  demonyms: [lettone]
  capital: [Riga]
'LY':
  demonyms: [libico]
  capital: [Tripoli]
  cities: [Bengasi, Misurata, Sirte, Misrata, Derna, Tobruk]
  regions: [Cirenaica]
'MA':
  demonyms: [marocchino]
  capital: [Rabat]
  cities: [Tangeri, Casablanca, Marrakech, Agadir]
'MC':
  names: [Principato di Monaco]
  demonyms: [monegasco]
  cities: [Montecarlo, Monte-Carlo]
'MD':
  names: [Moldova]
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
  demonyms: [malgascio]
  capital: [Antananarivo]
'MH':
  capital: [Majuro]
'MK':
  names: [Macedonia]
  demonyms: [macedone]
  capital: [Skopje]
'ML':
  demonyms: [maliano]
  capital: [Bamako]
  cities: [Timbuctù, Kidal, Mopti]
'MM':
  names: [Birmania, Myanmar]
  demonyms: [birmano]
  capital: [Naypyidaw]
  cities: [Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  demonyms: [mongolo]
  capital: [Ulan Bator]
'MO':
  names: [Macao, Macau]
'MP':
  capital: [Saipan]
'MQ':
  capital: [Fort-de-France]
'MR':
  demonyms: [mauritano]
  capital: [Nouakchott]
'MS': {}
'MT':
  demonyms: [maltese]
  capital: [La Valletta]
'MU':
  demonyms: [mauriziano]
  capital: [Port Louis]
'MV':
  demonyms: [maldiviano]
  capital: [Malé]
'MW':
  demonyms: [malawiano]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [messicano]
  capital: [Città del Messico]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  names: [Malesia]
  demonyms: [malese]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [mozambicano]
  capital: [Maputo]
  regions: [Cabo Delgado]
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
  names: [Olanda]
  demonyms: [olandese]
  capital: [Amsterdam]
  cities: [L'Aia, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  demonyms: [norvegese]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [nepalese]
  capital: [Kathmandu]
'NR':
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [neozelandese]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [omanita]
  capital: [Mascate, Muscat]
'PA':
  demonyms: [panamense]
'PE':
  demonyms: [peruviano]
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  demonyms: [papuano]
  capital: [Port Moresby]
'PH':
  demonyms: [filippino]
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  demonyms: [pachistano, pakistano]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
'PL':
  demonyms: [polacco]
  capital: [Varsavia]
  cities: [Cracovia, Danzica, Breslavia, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  names: [Porto Rico]
  demonyms: [portoricano]
  capital: [San Juan]
'PS':
  names: [Palestina]
  demonyms: [palestinese]
  capital: [Ramallah]
  cities: [Gerusalemme Est, Khan Yunis, Betlemme, Rafah, Jenin, Nablus, Hebron, Jabalia, Tulkarem,
    Deir al-Balah]
  regions: [Striscia di Gaza, Cisgiordania, Gaza]
  institutions: [Anp, Hamas, Fatah]
'PT':
  demonyms: [portoghese, lusitano]
  capital: [Lisbona]
  cities: [Oporto, Coimbra]
  regions: [Azzorre, Madera, Algarve, Madeira]
  institutions: [Benfica]
'PW':
  capital: [Ngerulmud]
'PY':
  demonyms: [paraguaiano]
  capital: [Asunción]
'QA':
  demonyms: [qatariota, qatarino]
  capital: [Doha]
'RE':
  capital: [Saint-Denis]
'RO':
  demonyms: [romeno, rumeno]
  capital: [Bucarest]
  cities: [Cluj, Timisoara]
'RS':
  demonyms: [serbo]
  capital: [Belgrado]
  cities: [Novi Sad]
'RU':
  names: [Federazione Russa]
  demonyms: [russo]
  capital: [Mosca]
  cities: [moscovita, San Pietroburgo, Sochi, Kursk, Belgorod, Rostov, Kazan, Novosibirsk, Vladivostok,
    Kaliningrad, Murmansk, Krasnodar]
  regions: [Siberia, Cecenia, ceceno, Daghestan]
  institutions: [Cremlino, Duma, rublo, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [ruandese]
  capital: [Kigali]
'SA':
  names: [Arabia]
  demonyms: [saudita]
  capital: [Riad, Riyad]
  cities: [Gedda, La Mecca]
'SB':
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  demonyms: [sudanese]
  capital: [Khartoum]
  regions: [Darfur]
'SE':
  demonyms: [svedese]
  capital: [Stoccolma]
  cities: [Göteborg, Malmö, Uppsala]
'SG':
  demonyms: [singaporiano]
'SH':
  capital: [Jamestown]
'SI':
  demonyms: [sloveno]
  capital: [Lubiana]
  cities: [Capodistria]
'SJ':
  names: [Svalbard]
  capital: [Longyearbyen]
'SK':
  demonyms: [slovacco]
  capital: [Bratislava]
  cities: [Košice]
'SL':
  demonyms: [sierraleonese]
  capital: [Freetown]
'SM':
  demonyms: [sammarinese]
'SN':
  demonyms: [senegalese]
  capital: [Dakar]
  regions: [Casamance]
'SO':
  demonyms: [somalo]
  capital: [Mogadiscio]
  regions: [Somaliland, Puntland]
'SR':
  demonyms: [surinamese]
  capital: [Paramaribo]
'SS':
  demonyms: [sudsudanese]
  capital: [Juba]
'ST':
  capital: [São Tomé]
'SV':
  names: [Salvador]
  demonyms: [salvadoregno]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [siriano]
  capital: [Damasco]
  cities: [Aleppo, Latakia, Homs, Idlib, Hama, Raqqa]
'SZ':
  names: [Swaziland]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [ciadiano]
  capital: [N'Djamena]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [togolese]
  capital: [Lomé]
'TH':
  names: [Tailandia]
  demonyms: [thailandese, tailandese]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  demonyms: [tagiko]
  capital: [Dushanbe]
'TK': {}
'TL':
  demonyms: [timorese]
  capital: [Dili]
'TM':
  demonyms: [turkmeno]
  capital: [Ashgabat]
'TN':
  demonyms: [tunisino]
  capital: [Tunisi]
  cities: [Sfax]
'TO':
  demonyms: [tongano]
  capital: [Nuku'alofa]
'TR':
  demonyms: [turco]
  capital: [Ankara]
  cities: [Smirne, Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  capital: [Port of Spain]
'TV':
  capital: [Funafuti]
'TW':
  demonyms: [taiwanese]
  capital: [Taipei]
  cities: [Kaohsiung]
'TZ':
  demonyms: [tanzaniano]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  demonyms: [ucraino]
  capital: [Kiev, Kyiv]
  cities: [Kharkiv, Kherson, Zaporizhzhia, Leopoli, Bakhmut, Bucha, Avdiivka, Sumy, Chernobyl, Mykolaiv,
    Sebastopoli, Mariupol, Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk, Lviv, Irpin,
    Poltava]
  regions: [Crimea, Donbass, Donbas]
'UG':
  demonyms: [ugandese]
  capital: [Kampala]
'UM': {}
'US':
  names: [USA, Usa, America]
  demonyms: [statunitense, americano]
  capital: [Washington]
  cities: [newyorkese, Filadelfia, Philadelphia, New Orleans, New York, Los Angeles, Chicago, Houston,
    San Francisco, Miami, Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix,
    San Diego, Minneapolis, Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis,
    Milwaukee, Orlando, Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [California, californiano, Carolina del Nord, Carolina del Sud, North Carolina, South Carolina,
    North Dakota, South Dakota, Georgia, Hawaii, Louisiana, New Mexico, Nuovo Messico, Pennsylvania,
    texano, Virginia, West Virginia, Alabama, Alaska, Arizona, Arkansas, Colorado, Connecticut, Delaware,
    Florida, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Maine, Maryland, Massachusetts, Michigan,
    Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, Ohio,
    Oklahoma, Oregon, Rhode Island, Tennessee, Texas, Utah, Vermont, Washington DC, Wisconsin, Wyoming,
    Silicon Valley]
  institutions: [Casa Bianca, Pentagono, Capitol Hill, Fbi, Cia, Federal Reserve, Wall Street, FBI, CIA,
    Fed, NASA, NBA, NFL, FDA]
'UY':
  demonyms: [uruguaiano]
  capital: [Montevideo]
'UZ':
  demonyms: [uzbeko]
  capital: [Tashkent]
  cities: [Samarcanda]
'VA':
  names: [Vaticano, Santa Sede]
  cities: [piazza San Pietro, Cappella Sistina]
'VC':
  capital: [Kingstown]
'VE':
  demonyms: [venezuelano]
  capital: [Caracas]
  cities: [Maracaibo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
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
  demonyms: [kosovaro]
  capital: [Pristina]
  cities: [Mitrovica]
'YE':
  demonyms: [yemenita]
  capital: [Sanaa]
  cities: [Aden]
  institutions: [Houthi]
'YT':
  capital: [Mamoudzou]
'ZA':
  names: [Sud Africa]
  demonyms: [sudafricano]
  capital: [Pretoria]
  cities: [Città del Capo, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  demonyms: [zambiano]
  capital: [Lusaka]
'ZW':
  demonyms: [zimbabwese]
  capital: [Harare]
  cities: [Bulawayo]
