# French seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [andorran]
  capital: [Andorre-la-Vieille]
'AE':
  names: [Émirats, EAU]
  demonyms: [émirati, émirien]
  capital: [Abou Dhabi, Abou Dabi, Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  demonyms: [afghan]
  capital: [Kaboul]
  cities: [Kandahar, Herat, Kunduz, Jalalabad, Mazar-i-Sharif, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [taliban]
'AG':
  demonyms: [antiguais]
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  capital: [The Valley]
'AL':
  demonyms: [albanais]
  capital: [Tirana]
  cities: [Durrës]
'AM':
  demonyms: [arménien]
  capital: [Erevan]
  cities: [Gyumri]
'AO':
  demonyms: [angolais]
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  demonyms: [argentin]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [autrichien]
  capital: [Vienne]
  cities: [viennois, Salzbourg, Villach, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  regions: [Tyrol]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [australien]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [Nouvelle-Galles du Sud, Tasmanie, Queensland]
'AW':
  demonyms: [arubais]
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  demonyms: [azerbaïdjanais, azéri]
  capital: [Bakou]
  regions: [Haut-Karabakh, Karabakh]
'BA':
  names: [Bosnie]
  demonyms: [bosnien, bosniaque]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [barbadien]
  capital: [Bridgetown]
'BD':
  demonyms: [bangladais]
  capital: [Dacca]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [belge]
  capital: [Bruxelles]
  cities: [bruxellois, Anvers, anversois, Gand, Liège, liégeois, Namur, namurois, Mons, Bruges, Louvain,
    Louvain-la-Neuve, Ostende, Tournai, Verviers, Arlon, Mouscron, La Louvière, Seraing, Wavre, Nivelles,
    Courtrai, Malines, Genk, Hasselt, Eupen, Bastogne, Schaerbeek, Ixelles, Uccle, Etterbeek,
    Spa-Francorchamps, carolo, Charleroi, Molenbeek, Anderlecht, Zaventem]
  regions: [Wallonie, wallon, Flandre, flamand, Hainaut, Brabant, Limbourg]
  institutions: [N-VA, Vlaams Belang, Les Engagés, Ecolo, PTB, SNCB, Stib, CPAS, Diables rouges]
'BF':
  names: [Burkina]
  demonyms: [burkinabé]
  capital: [Ouagadougou]
  cities: [Koudougou, Ouahigouya, Djibo, Ouaga, Bobo-Dioulasso]
'BG':
  demonyms: [bulgare]
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  demonyms: [bahreïni]
  capital: [Manama]
'BI':
  demonyms: [burundais]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  demonyms: [béninois]
  capital: [Porto-Novo]
  cities: [Parakou, Abomey, Ouidah, Cotonou]
'BL':
  names: [Saint-Barth]
  capital: [Gustavia]
'BM':
  demonyms: [bermudien]
  capital: [Hamilton]
'BN':
  demonyms: [brunéien]
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [bolivien]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
  demonyms: [brésilien]
  capital: [Brasilia]
  cities: [Rio, São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Petrobras]
'BS':
  demonyms: [bahaméen]
  capital: [Nassau]
'BT':
  demonyms: [bhoutanais]
  capital: [Thimphou]
'BV': {}
'BW':
  demonyms: [botswanais]
  capital: [Gaborone]
'BY':
  names: [Bélarus]
  demonyms: [biélorusse, bélarusse]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  demonyms: [bélizien]
  capital: [Belmopan]
'CA':
  demonyms: [canadien]
  capital: [Ottawa]
  cities: [montréalais, torontois, Gatineau, Sherbrooke, Trois-Rivières, Longueuil, Lévis, Saguenay,
    Rimouski, Drummondville, Terrebonne, Rouyn-Noranda, Sept-Îles, Moncton, Laval, Toronto, Montreal,
    Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [Québec, québécois, ontarien, albertain, Colombie-Britannique, Nouveau-Brunswick,
    Nouvelle-Écosse, Terre-Neuve, Île-du-Prince-Édouard, Territoires du Nord-Ouest, Acadie, acadien,
    Gaspésie, Estrie, Montérégie, Laurentides, Lanaudière, Mauricie, Outaouais, Abitibi,
    Bas-Saint-Laurent, Côte-Nord, Chaudière-Appalaches, Nunavik, Ontario, Alberta, Manitoba, Saskatchewan,
    Yukon, Nunavut]
  institutions: [Hydro-Québec, CAQ, Bloc québécois, NPD, GRC, SPVM, SAAQ, cégep]
'CC': {}
'CD':
  names: [République démocratique du Congo, RDC, RD Congo, Congo]
  demonyms: [congolais]
  capital: [Kinshasa]
  cities: [kinois, Beni, Butembo, Uvira, Bunia, Kolwezi, Mbuji-Mayi, Matadi, Walikale, Goma, Bukavu,
    Lubumbashi, Kisangani]
  regions: [Nord-Kivu, Sud-Kivu, Kasaï, Kivu, Ituri, Katanga]
  institutions: [FARDC, Monusco, M23]
'CF':
  names: [Centrafrique, RCA]
  demonyms: [centrafricain]
  capital: [Bangui]
  cities: [Bambari]
'CG':
  names: [République du Congo, Congo]
  demonyms: [congolais]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  demonyms: [suisse, helvétique, helvète]
  capital: [Berne]
  cities: [bernois, Genève, genevois, Zurich, zurichois, Bâle, bâlois, Lausanne, lausannois, Lucerne,
    Neuchâtel, neuchâtelois, Fribourg, fribourgeois, Sion, Bienne, Montreux, Vevey, Nyon, Yverdon, Morges,
    Martigny, Delémont, La Chaux-de-Fonds, Winterthour, Saint-Gall, Zermatt, Crans-Montana, Verbier,
    Davos, Lugano]
  regions: [Vaud, vaudois, Valais, valaisan, Tessin, tessinois, Grisons, Argovie, Thurgovie, Soleure,
    Zoug, Schwytz, Schaffhouse, Appenzell, Glaris, Romandie, romand, alémanique]
  institutions: [Conseil fédéral, Conseil des États, UDC, CFF, EPFL, BNS, Nati]
'CI':
  demonyms: [ivoirien]
  capital: [Yamoussoukro]
  cities: [abidjanais, Yopougon, Cocody, Abobo, Korhogo, Daloa, Grand-Bassam, Abidjan, Bouaké]
  institutions: [RHDP, PDCI]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [chilien]
  capital: [Santiago, Santiago du Chili]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  demonyms: [camerounais]
  capital: [Yaoundé]
  cities: [Bamenda, Garoua, Maroua, Bafoussam, Buea, Kribi, Douala]
  institutions: [Lions indomptables]
'CN':
  demonyms: [chinois]
  capital: [Pékin]
  cities: [Canton, Nankin, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou,
    Xi'an, Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [tibétain, ouïghour, Mongolie-Intérieure, Xinjiang, Tibet, Sichuan, Hubei, Henan, Hunan,
    Guangdong, Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  demonyms: [colombien]
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  demonyms: [costaricain, costaricien]
  capital: [San José]
'CU':
  demonyms: [cubain]
  capital: [La Havane]
'CV':
  demonyms: [cap-verdien, capverdien]
  capital: [Praia]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [chypriote]
  capital: [Nicosie]
  cities: [Limassol, Larnaca]
'CZ':
  names: [République tchèque]
  demonyms: [tchèque]
  capital: [Prague]
  cities: [Brno, Ostrava]
'DE':
  names: [outre-Rhin]
  demonyms: [allemand]
  capital: [Berlin]
  cities: [berlinois, Munich, Hambourg, Francfort, Cologne, Dresde, Nuremberg, Brême, Hanovre, Magdebourg,
    Mannheim, Leverkusen, Aix-la-Chapelle, Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn]
  regions: [Bavière, bavarois, Saxe, Rhénanie, Thuringe, Bade-Wurtemberg, Brandebourg, Sarre]
  institutions: [Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ':
  demonyms: [djiboutien]
'DK':
  demonyms: [danois]
  capital: [Copenhague]
  cities: [Aarhus, Odense]
'DM':
  demonyms: [dominiquais]
  capital: [Roseau]
'DO':
  demonyms: [dominicain]
  capital: [Saint-Domingue]
  cities: [Punta Cana]
'DZ':
  demonyms: [algérien]
  capital: [Alger]
  cities: [algérois, Oran, Constantine, Annaba, Tizi Ouzou, Béjaïa, Sétif, Blida, Tlemcen, Batna, Ouargla,
    Tamanrasset, Tindouf]
  regions: [Kabylie, kabyle]
  institutions: [Sonatrach]
'EC':
  demonyms: [équatorien]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  demonyms: [estonien]
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  demonyms: [égyptien]
  capital: [Le Caire, Caire]
  cities: [Alexandrie, Louxor, Gizeh, Charm el-Cheikh]
  regions: [Sinai, Suez]
'EH':
  demonyms: [sahraoui]
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [érythréen]
  capital: [Asmara]
'ES':
  demonyms: [espagnol]
  capital: [Madrid]
  cities: [madrilène, Barcelone, barcelonais, Séville, Valence, Saragosse, Grenade,
    Saint-Jacques-de-Compostelle, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Catalogne, catalan, Andalousie, andalou, Galice, Baléares, Majorque, Canaries, Ibiza,
    Tenerife, Lanzarote, Gran Canaria]
  institutions: [Real Madrid, Barça, PSOE]
'ET':
  demonyms: [éthiopien]
  capital: [Addis Abeba]
  regions: [Tigré, Amhara, Oromia]
'FI':
  demonyms: [finlandais]
  capital: [Helsinki]
  cities: [Tampere, Turku, Espoo]
'FJ':
  demonyms: [fidjien]
  capital: [Suva]
'FK':
  names: [Malouines, Falkland]
  capital: [Port Stanley]
'FM':
  demonyms: [micronésien]
  capital: [Palikir]
'FO':
  names: [Féroé]
  demonyms: [féroïen]
  capital: [Tórshavn]
'FR':
  names: [Hexagone]
  demonyms: [français]
  capital: [Paris]
  cities: [parisien, Marseille, marseillais, Lyon, lyonnais, toulousain, Nice, niçois, nantais,
    montpelliérain, Strasbourg, strasbourgeois, bordelais, lillois, rennais, Reims, rémois, Toulon,
    toulonnais, Saint-Étienne, stéphanois, Le Havre, Havre, havrais, grenoblois, Dijon, Angers, Nîmes,
    Villeurbanne, Clermont-Ferrand, Le Mans, Mans, Aix-en-Provence, Brest, brestois, Tours, Amiens,
    Limoges, Annecy, Perpignan, Metz, Besançon, Orléans, Rouen, Mulhouse, Caen, Nancy, Avignon, Poitiers,
    Dunkerque, Roubaix, Tourcoing, Pau, La Rochelle, Béziers, Ajaccio, Bastia, Lens, lensois, Auxerre,
    Lorient, Vannes, Quimper, Saint-Malo, Saint-Nazaire, Saint-Brieuc, Cherbourg, Bayonne, Biarritz,
    Chambéry, Colmar, Troyes, Niort, Bourges, Angoulême, Arras, Valenciennes, Douai, Beauvais, Chartres,
    Blois, Évreux, Narbonne, Carcassonne, Montauban, Albi, Castres, Agen, Tarbes, Lourdes, Arles, Antibes,
    Fréjus, Saint-Tropez, Chamonix, Belfort, Nevers, Valence, Laval, Versailles, Nanterre, Créteil,
    Bobigny, Saint-Denis, Montreuil, Argenteuil, Aubervilliers, Saint-Ouen, Boulogne, Neuilly, Évry,
    Cergy, Meaux, Melun, Pontoise, Roissy, Orly, Rungis, Montmartre, Champs-Élysées, Toulouse, Bordeaux,
    Lille, Nantes, Montpellier, Rennes, Grenoble, Cannes, Calais]
  regions: [Île-de-France, francilien, Auvergne, Rhône-Alpes, Bourgogne, Franche-Comté, Bretagne, breton,
    Val de Loire, Corse, Grand Est, Hauts-de-France, Normandie, normand, Nouvelle-Aquitaine, Aquitaine,
    Occitanie, Pays de la Loire, Provence, Paca, Côte d'Azur, Alsace, alsacien, Lorraine, Picardie,
    Limousin, Béarn, Périgord, Camargue, Cévennes, Pays basque, Ain, Aisne, Allier,
    Alpes-de-Haute-Provence, Hautes-Alpes, Alpes-Maritimes, Ardèche, Ardennes, Ariège, Aube, Aude,
    Aveyron, Bouches-du-Rhône, Calvados, Cantal, Charente, Charente-Maritime, Corrèze, Côte-d'Or,
    Côtes-d'Armor, Creuse, Dordogne, Doubs, Drôme, Eure, Eure-et-Loir, Finistère, Gard, Haute-Garonne,
    Gers, Gironde, girondin, Hérault, Ille-et-Vilaine, Indre, Isère, Jura, Landes, Loir-et-Cher, Loire,
    Loire-Atlantique, Loiret, Lot, Lot-et-Garonne, Lozère, Maine-et-Loire, Manche, Marne, Mayenne,
    Meurthe-et-Moselle, Meuse, Morbihan, Moselle, Nièvre, Oise, Orne, Pas-de-Calais, Puy-de-Dôme,
    Pyrénées-Atlantiques, Hautes-Pyrénées, Pyrénées-Orientales, Bas-Rhin, Haut-Rhin, Rhône, Saône, Sarthe,
    Savoie, Haute-Savoie, savoyard, Seine, Seine-Maritime, Seine-et-Marne, Yvelines, Deux-Sèvres, Somme,
    Tarn, Tarn-et-Garonne, Var, Vaucluse, Vendée, vendéen, Haute-Vienne, Vosges, Yonne, Essonne,
    Hauts-de-Seine, Seine-Saint-Denis, Val-de-Marne, Val-d'Oise]
  institutions: [Élysée, Matignon, Bercy, Beauvau, Quai d'Orsay, Palais-Bourbon, Assemblée nationale,
    Conseil constitutionnel, Cour des comptes, Rassemblement national, RN, LFI, France insoumise,
    insoumis, LR, MoDem, EELV, NFP, Nouveau Front populaire, PCF, CGT, CFDT, Medef, FNSEA, SNCF, RATP,
    RER, EDF, Insee, Urssaf, Arcom, CNRS, DGSI, DGSE, GIGN, IGPN, CRS, OQTF, Sécu, Smic, RSA, Livret A,
    Parcoursup, CAC 40, Cac 40, tour Eiffel, Ligue 1, Top 14, OM, OL, LOSC, Bleus, Roland-Garros, PSG,
    Paris Saint-Germain, Louvre]
'GA':
  demonyms: [gabonais]
  capital: [Libreville]
  cities: [Port-Gentil, Franceville]
'GB':
  names: [Grande-Bretagne, Angleterre, Écosse, pays de Galles, Irlande du Nord, outre-Manche]
  demonyms: [britannique, anglais, écossais, gallois, nord-irlandais]
  capital: [Londres]
  cities: [londonien, Édimbourg, Douvres, Windsor, Manchester, Liverpool, Birmingham, Glasgow, Belfast,
    Cardiff, Leeds, Bristol, Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Chelsea, Tottenham, Arsenal, Twickenham, Downing Street, Westminster, Buckingham,
    Scotland Yard, Premier League, NHS]
'GD':
  demonyms: [grenadien]
  capital: [Saint George's]
'GE':
  demonyms: [géorgien]
  capital: [Tbilissi]
  cities: [Batumi]
  regions: [Abkhazie, Ossétie du Sud]
'GF':
  names: [Guyane]
  demonyms: [guyanais]
  capital: [Cayenne]
  cities: [Saint-Laurent-du-Maroni, Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [ghanéen]
  capital: [Accra]
  cities: [Kumasi]
'GI': {}
'GL':
  demonyms: [groenlandais]
  capital: [Nuuk]
'GM':
  demonyms: [gambien]
  capital: [Banjul]
'GN':
  demonyms: [guinéen]
  capital: [Conakry]
  cities: [Kankan, Nzérékoré, Simandou]
'GP':
  demonyms: [guadeloupéen]
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  demonyms: [équato-guinéen]
  capital: [Malabo]
'GR':
  demonyms: [grec]
  capital: [Athènes]
  cities: [Thessalonique]
  regions: [Crète, Lesbos, Santorin, Rhodes]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [guatémaltèque]
'GU':
  capital: [Hagåtña]
'GW':
  demonyms: [bissau-guinéen]
  capital: [Bissau]
'GY':
  demonyms: [guyanien]
  capital: [Georgetown]
'HK':
  names: [Hong Kong, Hongkong]
  demonyms: [hongkongais]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [hondurien]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  demonyms: [croate]
  capital: [Zagreb]
  cities: [Dubrovnik]
'HT':
  demonyms: [haïtien]
  capital: [Port-au-Prince]
  cities: [Cap-Haïtien, Gonaïves, Pétion-Ville]
  regions: [Artibonite]
'HU':
  demonyms: [hongrois]
  capital: [Budapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [indonésien]
  capital: [Jakarta]
  cities: [Surabaya, Bandung]
  regions: [Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [irlandais]
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  names: [État hébreu]
  demonyms: [israélien]
  capital: [Jérusalem]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [Tsahal, Likoud, Knesset, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [indien]
  capital: [New Delhi, Delhi]
  cities: [Calcutta, Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Cachemire, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  demonyms: [irakien]
  capital: [Bagdad]
  cities: [Mossoul, Bassora, Erbil, Kirkuk]
'IR':
  demonyms: [iranien]
  capital: [Teheran]
  cities: [Ispahan, Isfahan, Shiraz, Tabriz, Natanz, Qom]
  institutions: [Gardiens de la révolution]
'IS':
  demonyms: [islandais]
  capital: [Reykjavik]
  cities: [Grindavík]
'IT':
  demonyms: [italien, transalpin]
  capital: [Rome]
  cities: [Milan, milanais, Naples, napolitain, Turin, Florence, Venise, Gênes, Bologne, Palerme, Vérone,
    Bergame, Pompéi]
  regions: [Sicile, sicilien, Sardaigne, Lombardie, Toscane, Calabre, Piémont, Pouilles, Lampedusa]
  institutions: [Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [jamaïcain]
  capital: [Kingston]
'JO':
  demonyms: [jordanien]
  capital: [Amman]
'JP':
  demonyms: [japonais, nippon]
  capital: [Tokyo]
  cities: [Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  demonyms: [kényan]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  names: [Kirghizistan]
  demonyms: [kirghiz]
  capital: [Bichkek]
'KH':
  demonyms: [cambodgien]
  capital: [Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  demonyms: [kiribatien]
  capital: [Tarawa]
'KM':
  demonyms: [comorien]
  capital: [Moroni]
  regions: [Anjouan]
'KN':
  names: [Saint-Kitts-et-Nevis]
  demonyms: [kittitien]
  capital: [Basseterre]
'KP':
  demonyms: [nord-coréen]
  capital: [Pyongyang]
'KR':
  names: [Corée]
  demonyms: [sud-coréen, coréen]
  capital: [Seoul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  demonyms: [koweïtien]
'KY':
  capital: [George Town]
'KZ':
  demonyms: [kazakh]
  capital: [Astana]
  cities: [Almaty]
'LA':
  demonyms: [laotien]
  capital: [Vientiane]
'LB':
  demonyms: [libanais]
  capital: [Beyrouth]
  cities: [Saïda, Tyr, Nabatiyé, Baalbek]
  regions: [Bekaa]
  institutions: [Hezbollah, Finul]
'LC':
  demonyms: [saint-lucien]
  capital: [Castries]
'LI':
  demonyms: [liechtensteinois]
  capital: [Vaduz]
'LK':
  demonyms: [sri-lankais]
  capital: [Colombo]
'LR':
  demonyms: [libérien]
  capital: [Monrovia]
'LS':
  demonyms: [lesothan]
  capital: [Maseru]
'LT':
  demonyms: [lituanien]
  capital: [Vilnius]
  cities: [Kaunas]
'LU':
  demonyms: [luxembourgeois]
  cities: [Esch-sur-Alzette, Differdange, Dudelange]
'LV':
  demonyms: [letton]
  capital: [Riga]
'LY':
  demonyms: [libyen]
  capital: [Tripoli]
  cities: [Benghazi, Syrte, Misrata, Derna, Tobruk]
'MA':
  demonyms: [marocain, chérifien]
  capital: [Rabat]
  cities: [Tanger, Fès, Meknès, Oujda, Tétouan, Kénitra, Nador, Essaouira, Ouarzazate, Al Hoceïma,
    Casablanca, Marrakech, Agadir]
  regions: [Rif]
'MC':
  demonyms: [monégasque]
  cities: [Monte-Carlo]
'MD':
  demonyms: [moldave]
  capital: [Chisinau]
  cities: [Tiraspol]
  regions: [Transnistrie]
'ME':
  demonyms: [monténégrin]
  capital: [Podgorica]
'MF':
  demonyms: [saint-martinois]
'MG':
  demonyms: [malgache]
  capital: [Antananarivo]
  cities: [Toamasina, Tamatave]
'MH':
  demonyms: [marshallais]
  capital: [Majuro]
'MK':
  names: [Macédoine]
  demonyms: [macédonien]
  capital: [Skopje]
'ML':
  demonyms: [malien]
  capital: [Bamako]
  cities: [Tombouctou, Ségou, Sikasso, Kayes, Ménaka, Kidal, Gao, Mopti]
'MM':
  names: [Birmanie, Myanmar]
  demonyms: [birman]
  capital: [Naypyidaw]
  cities: [Rangoun, Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  demonyms: [mongol]
  capital: [Oulan-Bator]
'MO':
  names: [Macao, Macau]
  demonyms: [macanais]
'MP':
  capital: [Saipan]
'MQ':
  demonyms: [martiniquais]
  capital: [Fort-de-France]
'MR':
  demonyms: [mauritanien]
  capital: [Nouakchott]
  cities: [Nouadhibou]
'MS': {}
'MT':
  demonyms: [maltais]
  capital: [La Valette]
'MU':
  names: [île Maurice]
  demonyms: [mauricien]
  capital: [Port Louis]
'MV':
  demonyms: [maldivien]
  capital: [Malé]
'MW':
  demonyms: [malawite]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [mexicain]
  capital: [Mexico]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  demonyms: [malaisien]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [mozambicain]
  capital: [Maputo]
  regions: [Cabo Delgado]
'NA':
  demonyms: [namibien]
  capital: [Windhoek]
'NC':
  names: [Calédonie]
  demonyms: [calédonien, néo-calédonien, kanak]
  capital: [Nouméa]
  institutions: [FLNKS]
'NE':
  demonyms: [nigérien]
  capital: [Niamey]
  cities: [Zinder, Maradi, Diffa, Agadez]
  regions: [Tillabéri]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [nigérian]
  capital: [Abuja]
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  demonyms: [nicaraguayen]
  capital: [Managua]
'NL':
  names: [Hollande]
  demonyms: [néerlandais, hollandais]
  capital: [Amsterdam]
  cities: [La Haye, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  demonyms: [norvégien]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [népalais]
  capital: [Katmandou]
'NR':
  demonyms: [nauruan]
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [néo-zélandais]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
  institutions: [All Blacks]
'OM':
  demonyms: [omanais]
  capital: [Mascate]
'PA':
  demonyms: [panaméen]
'PE':
  demonyms: [péruvien]
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  names: [Polynésie]
  demonyms: [polynésien, tahitien]
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  names: [Papouasie]
  demonyms: [papouasien, papou]
  capital: [Port Moresby]
'PH':
  demonyms: [philippin]
  capital: [Manille]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  demonyms: [pakistanais]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
  regions: [Baloutchistan]
'PL':
  demonyms: [polonais]
  capital: [Varsovie]
  cities: [Cracovie, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  names: [Puerto Rico]
  demonyms: [portoricain]
  capital: [San Juan]
'PS':
  names: [Palestine]
  demonyms: [palestinien, gazaoui]
  capital: [Ramallah]
  cities: [Jérusalem-Est, Khan Younès, Jénine, Naplouse, Bethléem, Rafah, Jenin, Nablus, Hebron, Jabalia,
    Tulkarem, Deir al-Balah]
  regions: [bande de Gaza, Cisjordanie, Gaza]
  institutions: [Hamas, Fatah]
'PT':
  demonyms: [portugais]
  capital: [Lisbonne]
  cities: [Porto, Coimbra]
  regions: [Açores, Madère, Algarve]
  institutions: [Benfica]
'PW':
  demonyms: [palaosien]
  capital: [Ngerulmud]
'PY':
  demonyms: [paraguayen]
  capital: [Asunción]
'QA':
  demonyms: [qatari, qatarien]
  capital: [Doha]
'RE':
  names: [Réunion, île de la Réunion]
  demonyms: [réunionnais]
  capital: [Saint-Denis]
  regions: [Piton de la Fournaise]
'RO':
  demonyms: [roumain]
  capital: [Bucarest]
  cities: [Cluj, Timisoara]
'RS':
  demonyms: [serbe]
  capital: [Belgrade]
  cities: [Novi Sad]
'RU':
  demonyms: [russe]
  capital: [Moscou]
  cities: [moscovite, Saint-Pétersbourg, Koursk, Sotchi, Briansk, Mourmansk, Iekaterinbourg, Soudja,
    Belgorod, Rostov, Kazan, Novosibirsk, Vladivostok, Kaliningrad, Krasnodar]
  regions: [Sibérie, Tchétchénie, tchétchène, Daguestan, Oural]
  institutions: [Kremlin, Douma, rouble, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [rwandais]
  capital: [Kigali]
'SA':
  names: [Arabie]
  demonyms: [saoudien]
  capital: [Riyad, Ryad]
  cities: [Djeddah, Jeddah, La Mecque]
'SB':
  demonyms: [salomonais]
  capital: [Honiara]
'SC':
  demonyms: [seychellois]
  capital: [Victoria]
'SD':
  demonyms: [soudanais]
  capital: [Khartoum]
  cities: [El-Facher, Omdourman]
  regions: [Darfour, Kordofan]
'SE':
  demonyms: [suédois]
  capital: [Stockholm]
  cities: [Göteborg, Malmö, Uppsala]
'SG':
  demonyms: [singapourien]
'SH':
  capital: [Jamestown]
'SI':
  demonyms: [slovène]
  capital: [Ljubljana]
'SJ':
  names: [Svalbard]
  capital: [Longyearbyen]
'SK':
  demonyms: [slovaque]
  capital: [Bratislava]
  cities: [Košice]
'SL':
  demonyms: [sierra-léonais]
  capital: [Freetown]
'SM':
  demonyms: [saint-marinais]
'SN':
  demonyms: [sénégalais]
  capital: [Dakar]
  cities: [dakarois, Thiès, Touba, Ziguinchor, Kaolack, Mbour, Rufisque, Pikine, Tambacounda, Diamniadio]
  regions: [Casamance]
  institutions: [Pastef]
'SO':
  demonyms: [somalien]
  capital: [Mogadiscio]
  regions: [Somaliland, Puntland]
  institutions: [shebab]
'SR':
  demonyms: [surinamais]
  capital: [Paramaribo]
'SS':
  names: [Sud-Soudan]
  demonyms: [sud-soudanais]
  capital: [Juba]
'ST':
  demonyms: [santoméen]
  capital: [São Tomé]
'SV':
  demonyms: [salvadorien]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [syrien]
  capital: [Damas]
  cities: [Alep, Lattaquié, Tartous, Deraa, Soueïda, Palmyre, Homs, Idlib, Hama, Raqqa]
'SZ':
  names: [Swaziland]
  demonyms: [swazi]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [tchadien]
  capital: [N'Djamena]
  cities: [Abéché, Moundou]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [togolais]
  capital: [Lomé]
  cities: [Sokodé]
'TH':
  demonyms: [thaïlandais]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  demonyms: [tadjik]
  capital: [Douchanbé]
'TK': {}
'TL':
  demonyms: [timorais]
  capital: [Dili]
'TM':
  demonyms: [turkmène]
  capital: [Achgabat]
'TN':
  demonyms: [tunisien]
  capital: [Tunis]
  cities: [Sousse, Djerba, Bizerte, Kairouan, Gabès, Monastir, Gafsa, Sfax]
  institutions: [UGTT, Ennahdha]
'TO':
  demonyms: [tongien]
  capital: [Nuku'alofa]
'TR':
  demonyms: [turc]
  capital: [Ankara]
  cities: [Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  demonyms: [trinidadien]
  capital: [Port-d'Espagne]
'TV':
  demonyms: [tuvaluan]
  capital: [Funafuti]
'TW':
  demonyms: [taïwanais]
  capital: [Taipei]
  cities: [Kaohsiung]
'TZ':
  demonyms: [tanzanien]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  demonyms: [ukrainien]
  capital: [Kiev, Kyiv]
  cities: [Kharkiv, Kherson, Zaporijjia, Zaporijia, Marioupol, Louhansk, Lougansk, Bakhmout, Boutcha,
    Avdiïvka, Soumy, Tchernobyl, Tchernihiv, Mykolaïv, Kryvyï Rih, Koupiansk, Sébastopol, Donetsk,
    Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk, Lviv, Irpin, Poltava]
  regions: [Crimée, Donbass, Donbas]
'UG':
  demonyms: [ougandais]
  capital: [Kampala]
'UM': {}
'US':
  names: [USA, Amérique, outre-Atlantique]
  demonyms: [américain, états-unien, étasunien]
  capital: [Washington]
  cities: [new-yorkais, Philadelphie, Nouvelle-Orléans, New York, Los Angeles, Chicago, Houston,
    San Francisco, Miami, Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix,
    San Diego, Minneapolis, Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis,
    Milwaukee, Orlando, Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Californie, californien, Floride, Caroline du Nord, Caroline du Sud, Dakota du Nord,
    Dakota du Sud, Géorgie, Hawaï, Louisiane, Nouveau-Mexique, Pennsylvanie, texan, Virginie,
    Virginie-Occidentale, Alabama, Alaska, Arizona, Arkansas, Colorado, Connecticut, Delaware, Idaho,
    Illinois, Indiana, Iowa, Kansas, Kentucky, Maine, Maryland, Massachusetts, Michigan, Minnesota,
    Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, Ohio, Oklahoma, Oregon,
    Rhode Island, Tennessee, Texas, Utah, Vermont, Washington DC, Wisconsin, Wyoming, Silicon Valley]
  institutions: [Maison-Blanche, Pentagone, Capitole, Bureau ovale, Réserve fédérale, Wall Street, FBI,
    CIA, Fed, NASA, NBA, NFL, FDA]
'UY':
  demonyms: [uruguayen]
  capital: [Montevideo]
'UZ':
  demonyms: [ouzbek]
  capital: [Tachkent]
  cities: [Samarcande]
'VA':
  names: [Vatican, Saint-Siège]
  cities: [place Saint-Pierre, chapelle Sixtine]
'VC':
  demonyms: [vincentais]
  capital: [Kingstown]
'VE':
  demonyms: [vénézuélien]
  capital: [Caracas]
  cities: [Maracaibo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  names: [Vietnam]
  demonyms: [vietnamien]
  capital: [Hanoi]
  cities: [Hô Chi Minh-Ville, Saigon, Da Nang]
'VU':
  demonyms: [vanuatais]
  capital: [Port Vila]
'WF':
  demonyms: [wallisien]
  capital: [Mata-Utu]
'WS':
  demonyms: [samoan]
  capital: [Apia]
'XK':
  demonyms: [kosovar]
  capital: [Pristina]
  cities: [Mitrovica]
'YE':
  demonyms: [yéménite]
  capital: [Sanaa]
  cities: [Hodeïda, Aden]
  institutions: [houthi]
'YT':
  demonyms: [mahorais]
  capital: [Mamoudzou]
'ZA':
  demonyms: [sud-africain]
  capital: [Pretoria]
  cities: [Le Cap, Johannesburg, Durban, Soweto]
  institutions: [Springboks, ANC]
'ZM':
  demonyms: [zambien]
  capital: [Lusaka]
'ZW':
  demonyms: [zimbabwéen]
  capital: [Harare]
  cities: [Bulawayo]
