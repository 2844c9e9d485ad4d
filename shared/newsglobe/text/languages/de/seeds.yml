# German seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [andorranisch, Andorraner]
  capital: [Andorra la Vella]
'AE':
  names: [VAE, Emirate]
  demonyms: [emiratisch]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  demonyms: [afghanisch, Afghane]
  capital: [Kabul]
  cities: [Kundus, Masar-i-Scharif, Kandahar, Herat, Jalalabad, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [Taliban]
'AG':
  demonyms: [antiguanisch]
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  capital: [The Valley]
'AL':
  demonyms: [albanisch, Albaner]
  capital: [Tirana]
  cities: [Durrës]
'AM':
  demonyms: [armenisch, Armenier]
  capital: [Eriwan, Jerewan]
  cities: [Gyumri]
'AO':
  demonyms: [angolanisch, Angolaner]
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  demonyms: [argentinisch, Argentinier]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [österreichisch, Österreicher]
  capital: [Wien]
  cities: [Salzburg, Villach, Wels, St. Pölten, Sankt Pölten, Dornbirn, Bregenz, Eisenstadt,
    Wiener Neustadt, Steyr, Feldkirch, Leoben, Krems, Kufstein, Amstetten, Lienz, Schwechat, Traiskirchen,
    Klosterneuburg, Braunau, Ischgl, Sölden, Schladming, Bad Ischl, Zell am See, Hallstatt, Floridsdorf,
    Ottakring, Donaustadt, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  regions: [Tirol, Osttirol, Vorarlberg, Kärnten, Kärntner, Steiermark, steirisch, Steirer, Burgenland,
    burgenländisch, Niederösterreich, niederösterreichisch, Oberösterreich, oberösterreichisch,
    Salzkammergut, Waldviertel, Mühlviertel, Innviertel, Weinviertel, Pinzgau, Zillertal, Ötztal, Wachau,
    Wörthersee]
  institutions: [Neos, NEOS, KPÖ, ÖBB, ORF, OMV, ÖGB, ÖFB, ÖSV, WKStA, Hofburg, Bundesheer,
    Landeshauptmann, Landeshauptfrau, Nationalrat, Asfinag, FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [australisch, Australier]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [New South Wales, Tasmanien, Queensland]
'AW':
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  demonyms: [aserbaidschanisch, Aserbaidschaner]
  capital: [Baku]
  regions: [Bergkarabach, Berg-Karabach]
'BA':
  names: [Bosnien, Bosnien-Herzegowina]
  demonyms: [bosnisch, Bosnier]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [barbadisch]
  capital: [Bridgetown]
'BD':
  demonyms: [bangladeschisch, Bangladescher]
  capital: [Dhaka]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [belgisch, Belgier]
  capital: [Brüssel]
  cities: [Antwerpen, Gent, Lüttich, Brügge, Charleroi, Molenbeek, Anderlecht, Zaventem]
  regions: [Flandern, flämisch, Wallonien, Wallonie]
'BF':
  demonyms: [burkinisch]
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso]
'BG':
  demonyms: [bulgarisch, Bulgare]
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  demonyms: [bahrainisch]
  capital: [Manama]
'BI':
  demonyms: [burundisch]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  demonyms: [beninisch]
  capital: [Porto-Novo]
  cities: [Cotonou]
'BL':
  capital: [Gustavia]
'BM':
  capital: [Hamilton]
'BN':
  names: [Brunei]
  demonyms: [bruneiisch]
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [bolivianisch, Bolivianer]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
  demonyms: [brasilianisch, Brasilianer]
  capital: [Brasilia]
  cities: [Rio, São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Petrobras]
'BS':
  demonyms: [bahamaisch]
  capital: [Nassau]
'BT':
  demonyms: [bhutanisch]
  capital: [Thimphu]
'BV': {}
'BW':
  names: [Botswana]
  demonyms: [botsuanisch]
  capital: [Gaborone]
'BY':
  names: [Weißrussland]
  demonyms: [belarussisch, belarusisch, weißrussisch, Belarusse, Weißrusse]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  demonyms: [belizisch]
  capital: [Belmopan]
'CA':
  demonyms: [kanadisch, Kanadier]
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [British Columbia, Neufundland, Quebec, Ontario, Alberta, Manitoba, Saskatchewan, Yukon,
    Nunavut]
'CC': {}
'CD':
  names: [Demokratische Republik Kongo, DR Kongo, Kongo]
  demonyms: [kongolesisch, Kongolese]
  capital: [Kinshasa]
  cities: [Goma, Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  demonyms: [zentralafrikanisch]
  capital: [Bangui]
'CG':
  names: [Republik Kongo]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  names: [Eidgenossenschaft]
  demonyms: [schweizerisch, Schweizer, eidgenössisch, Eidgenosse]
  capital: [Bern]
  cities: [Zürich, Zürcher, Genf, Basel, Basler, Lausanne, Luzern, St. Gallen, St. Galler, Winterthur,
    Biel, Thun, Chur, Schaffhausen, Aarau, Olten, Solothurn, Neuenburg, Locarno, Bellinzona, Zermatt,
    St. Moritz, Interlaken, Kloten, Uster, Frauenfeld, Montreux, Davos, Lugano]
  regions: [Aargau, Thurgau, Graubünden, Bündner, Tessin, Wallis, Waadt, Schwyz, Glarus, Appenzell,
    Nidwalden, Obwalden, Kanton Uri, Kanton Zug, Kanton Jura, Baselland, Baselbiet, Engadin, Romandie,
    Deutschschweiz, Gotthard]
  institutions: [Ständerat, Nationalrat, Bundeshaus, SVP, SBB, SRG, SNB, AHV, ETH, UBS, Credit Suisse,
    Finma, Migros, Kantonspolizei]
'CI':
  names: [Elfenbeinküste]
  demonyms: [ivorisch, Ivorer]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [chilenisch, Chilene]
  capital: [Santiago, Santiago de Chile]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  demonyms: [kamerunisch, Kameruner]
  capital: [Jaunde]
  cities: [Douala]
'CN':
  demonyms: [chinesisch, Chinese]
  capital: [Peking, Beijing]
  cities: [Schanghai, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou, Xi'an,
    Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [tibetisch, Tibeter, Uigure, Uiguren, uigurisch, Innere Mongolei, Xinjiang, Tibet, Sichuan,
    Hubei, Henan, Hunan, Guangdong, Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  demonyms: [kolumbianisch, Kolumbianer]
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  demonyms: [costa-ricanisch]
  capital: [San José]
'CU':
  demonyms: [kubanisch, Kubaner]
  capital: [Havanna]
'CV':
  names: [Kap Verde, Kapverden]
  demonyms: [kapverdisch]
  capital: [Praia]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [zyprisch, zypriotisch, Zyprer]
  capital: [Nikosia]
  cities: [Limassol, Larnaca]
'CZ':
  names: [Tschechische Republik]
  demonyms: [tschechisch, Tscheche]
  capital: [Prag]
  cities: [Brünn, Pilsen, Brno, Ostrava]
  regions: [Böhmen]
'DE':
  names: [Bundesrepublik, BRD, DDR]
  demonyms: [deutsch, bundesweit, deutschlandweit, hierzulande]
  capital: [Berlin]
  cities: [Hamburg, München, Münchner, Köln, Frankfurt, Essen, Bremen, Bremer, Dresden, Dresdner,
    Nürnberg, Duisburg, Bochum, Wuppertal, Bielefeld, Münster, Mannheim, Karlsruhe, Augsburg, Wiesbaden,
    Mönchengladbach, Gladbach, Gelsenkirchen, Aachen, Braunschweig, Kiel, Chemnitz, Halle, Magdeburg,
    Freiburg, Krefeld, Mainz, Lübeck, Erfurt, Oberhausen, Rostock, Kassel, Hagen, Potsdam, Saarbrücken,
    Hamm, Ludwigshafen, Oldenburg, Mülheim, Osnabrück, Leverkusen, Heidelberg, Darmstadt, Solingen,
    Regensburg, Paderborn, Ingolstadt, Offenbach, Würzburg, Fürth, Ulm, Heilbronn, Pforzheim, Wolfsburg,
    Göttingen, Bottrop, Reutlingen, Koblenz, Bremerhaven, Erlangen, Recklinghausen, Jena, Trier,
    Salzgitter, Siegen, Gütersloh, Hildesheim, Hanau, Kaiserslautern, Cottbus, Schwerin, Gera, Zwickau,
    Flensburg, Tübingen, Konstanz, Gießen, Marburg, Fulda, Bamberg, Bayreuth, Passau, Rosenheim,
    Aschaffenburg, Landshut, Weimar, Dessau, Görlitz, Bautzen, Greifswald, Stralsund, Lüneburg,
    Wilhelmshaven, Cuxhaven, Emden, Baden-Baden, Garmisch-Partenkirchen, Grünheide, Lubmin, Lützerath,
    Ramstein, Neukölln, Kreuzberg, Friedrichshain, Prenzlauer Berg, Charlottenburg, Spandau, Pankow,
    Altona, St. Pauli, Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn, Hannover]
  regions: [Baden-Württemberg, baden-württembergisch, Bayern, bayerisch, bayrisch, Oberbayern,
    Niederbayern, Oberpfalz, Oberfranken, Mittelfranken, Unterfranken, fränkisch, Schwaben, schwäbisch,
    Brandenburg, brandenburgisch, Hessen, hessisch, Mecklenburg-Vorpommern, Mecklenburg, Vorpommern,
    Niedersachsen, niedersächsisch, Nordrhein-Westfalen, nordrhein-westfälisch, NRW, Westfalen, Rheinland,
    Rheinland-Pfalz, rheinland-pfälzisch, Pfalz, Saarland, saarländisch, Sachsen, sächsisch,
    Sachsen-Anhalt, Schleswig-Holstein, schleswig-holsteinisch, Thüringen, Thüringer, thüringisch,
    Ruhrgebiet, Sauerland, Münsterland, Emsland, Ostfriesland, Nordfriesland, Lausitz, Erzgebirge,
    Schwarzwald, Allgäu, Eifel, Ahrtal, Harz, Uckermark, Sylt, Rügen, Usedom, Helgoland, Zugspitze,
    Sächsische Schweiz]
  institutions: [Bundesregierung, Bundesrat, Bundesverfassungsgericht, Bundesgerichtshof, BGH,
    Bundesverwaltungsgericht, Bundesarbeitsgericht, Bundesanwaltschaft, Generalbundesanwalt,
    Bundespolizei, Bundeskriminalamt, BKA, BND, Verfassungsschutz, Bundesnetzagentur, Bundeskartellamt,
    Bundesagentur für Arbeit, Bundeskabinett, Bundeshaushalt, Bundestagswahl, Bundesinnenministerin,
    Bundesinnenminister, Bundesfinanzminister, Bundeswirtschaftsminister, Bundesgesundheitsminister,
    Statistisches Bundesamt, Auswärtiges Amt, Kanzleramt, Grundgesetz, Robert Koch-Institut, RKI, Stiko,
    Bafin, CSU, FDP, BSW, Linkspartei, Grünen, Ampelkoalition, Ampel-Koalition, Bürgergeld, Hartz IV,
    Bafög, Deutschlandticket, Deutsche Bahn, Dax, DAX, DGB, Verdi, IG Metall, GDL, DFB, ADAC, Schufa, BVB,
    Schalke, Werder, Hertha, HSV, VfB, Oktoberfest, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD,
    CDU, SPD]
'DJ':
  demonyms: [dschibutisch]
'DK':
  demonyms: [dänisch, Däne]
  capital: [Kopenhagen]
  cities: [Aarhus, Odense]
  regions: [Jütland, Bornholm]
'DM':
  capital: [Roseau]
'DO':
  demonyms: [dominikanisch]
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  demonyms: [algerisch, Algerier]
  capital: [Algier]
'EC':
  demonyms: [ecuadorianisch, Ecuadorianer]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  demonyms: [estnisch, Esten]
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  demonyms: [ägyptisch, Ägypter]
  capital: [Kairo]
  cities: [Alexandria, Hurghada, Gizeh, Scharm el-Scheich, Luxor]
  regions: [Suezkanal, Sinai, Suez]
'EH':
  demonyms: [sahrauisch]
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [eritreisch, Eritreer]
  capital: [Asmara]
'ES':
  demonyms: [spanisch, Spanier]
  capital: [Madrid]
  cities: [Barcelona, Sevilla, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Katalonien, katalanisch, Katalane, Andalusien, Baskenland, Galicien, Mallorca, Balearen,
    Kanaren, Kanarische Inseln, Teneriffa, La Palma, Fuerteventura, Ibiza, Tenerife, Lanzarote,
    Gran Canaria]
  institutions: [Real Madrid, Barça, PSOE]
'ET':
  demonyms: [äthiopisch, Äthiopier]
  capital: [Addis Abeba]
  regions: [Tigray, Amhara, Oromia]
'FI':
  demonyms: [finnisch, Finne]
  capital: [Helsinki]
  cities: [Tampere, Turku, Espoo]
'FJ':
  demonyms: [fidschianisch]
  capital: [Suva]
'FK':
  capital: [Port Stanley]
'FM':
  demonyms: [mikronesisch]
  capital: [Palikir]
'FO':
  demonyms: [färöisch]
  capital: [Tórshavn]
'FR':
  demonyms: [französisch, Franzose, Französin, Französinnen]
  capital: [Paris]
  cities: [Marseille, Lyon, Nizza, Straßburg, Avignon, Versailles, Toulouse, Bordeaux, Lille, Nantes,
    Montpellier, Rennes, Grenoble, Cannes, Calais]
  regions: [Normandie, Bretagne, Elsass, Korsika, Provence, Côte d'Azur]
  institutions: [Élysée, Eiffelturm, Rassemblement National, PSG, Paris Saint-Germain, Louvre]
'GA':
  demonyms: [gabunisch]
  capital: [Libreville]
'GB':
  names: [Großbritannien, England, Schottland, Wales, Nordirland, UK]
  demonyms: [britisch, Brite, englisch, Engländer, schottisch, Schotte, walisisch, Waliser, nordirisch,
    Nordire]
  capital: [London]
  cities: [Edinburgh, Windsor, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds,
    Bristol, Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Cornwall, Yorkshire]
  institutions: [Tories, Tory, Labour, Chelsea, Downing Street, Westminster, Buckingham, Scotland Yard,
    Premier League, NHS]
'GD':
  demonyms: [grenadisch]
  capital: [Saint George's]
'GE':
  demonyms: [georgisch, Georgier]
  capital: [Tiflis]
  cities: [Batumi]
  regions: [Abchasien, Südossetien]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [ghanaisch, Ghanaer]
  capital: [Accra]
  cities: [Kumasi]
'GI': {}
'GL':
  demonyms: [grönländisch, Grönländer]
  capital: [Nuuk]
'GM':
  demonyms: [gambisch, Gambier]
  capital: [Banjul]
'GN':
  demonyms: [guineisch]
  capital: [Conakry]
'GP':
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  demonyms: [äquatorialguineisch]
  capital: [Malabo]
'GR':
  demonyms: [griechisch, Grieche]
  capital: [Athen]
  cities: [Thessaloniki, Piräus]
  regions: [Kreta, Rhodos, Lesbos, Korfu, Santorini]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [guatemaltekisch]
  capital: [Guatemala-Stadt]
'GU':
  capital: [Hagåtña]
'GW':
  demonyms: [guinea-bissauisch]
  capital: [Bissau]
'GY':
  demonyms: [guyanisch]
  capital: [Georgetown]
'HK':
  names: [Hong Kong, Hongkong]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [honduranisch]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  demonyms: [kroatisch, Kroate]
  capital: [Zagreb]
  cities: [Dubrovnik]
  regions: [Dalmatien, Istrien]
'HT':
  demonyms: [haitianisch, Haitianer]
  capital: [Port-au-Prince]
'HU':
  demonyms: [ungarisch, Ungar]
  capital: [Budapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [indonesisch, Indonesier]
  capital: [Jakarta]
  cities: [Surabaya, Bandung]
  regions: [Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [irisch, Ire]
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  demonyms: [israelisch, Israeli]
  capital: [Jerusalem]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [indisch, Inder]
  capital: [Neu-Delhi, Delhi]
  cities: [Kalkutta, Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Kaschmir, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  demonyms: [irakisch, Iraker]
  capital: [Bagdad]
  cities: [Mossul, Basra, Erbil, Kirkuk]
'IR':
  demonyms: [iranisch, Iraner]
  capital: [Teheran]
  cities: [Isfahan, Shiraz, Tabriz, Natanz, Qom]
  institutions: [Revolutionsgarden]
'IS':
  demonyms: [isländisch, Isländer]
  capital: [Reykjavik]
  cities: [Grindavík]
'IT':
  demonyms: [italienisch, Italiener]
  capital: [Rom]
  cities: [Mailand, Neapel, Turin, Florenz, Venedig, Genua, Bozen, Triest, Pompeji, Palermo, Bologna,
    Verona, Bergamo, Catania]
  regions: [Sizilien, Sardinien, Südtirol, Lombardei, Toskana, Kalabrien, Apulien, Emilia-Romagna,
    Gardasee, Ätna, Lampedusa]
  institutions: [Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [jamaikanisch, Jamaikaner]
  capital: [Kingston]
'JO':
  demonyms: [jordanisch, Jordanier]
  capital: [Amman]
'JP':
  demonyms: [japanisch, Japaner]
  capital: [Tokio]
  cities: [Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  demonyms: [kenianisch, Kenianer]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  names: [Kirgistan]
  demonyms: [kirgisisch, Kirgise]
  capital: [Bischkek]
'KH':
  demonyms: [kambodschanisch]
  capital: [Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  capital: [Tarawa]
'KM':
  demonyms: [komorisch]
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  demonyms: [nordkoreanisch, Nordkoreaner]
  capital: [Pjöngjang]
'KR':
  names: [Korea]
  demonyms: [südkoreanisch, Südkoreaner, koreanisch]
  capital: [Seoul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  demonyms: [kuwaitisch]
'KY':
  capital: [George Town]
'KZ':
  demonyms: [kasachisch, Kasache]
  capital: [Astana]
  cities: [Almaty]
'LA':
  demonyms: [laotisch]
  capital: [Vientiane]
'LB':
  demonyms: [libanesisch, Libanese]
  capital: [Beirut]
  cities: [Baalbek]
  institutions: [Hisbollah]
'LC':
  capital: [Castries]
'LI':
  demonyms: [liechtensteinisch]
  capital: [Vaduz]
'LK':
  demonyms: [sri-lankisch]
  capital: [Colombo]
'LR':
  demonyms: [liberianisch]
  capital: [Monrovia]
'LS':
  demonyms: [lesothisch]
  capital: [Maseru]
'LT':
  demonyms: [litauisch, Litauer]
  capital: [Vilnius]
  cities: [Kaunas]
'LU':
  demonyms: [luxemburgisch]
'LV':
  demonyms: [lettisch, Lette]
  capital: [Riga]
'LY':
  demonyms: [libysch, Libyer]
  capital: [Tripolis]
  cities: [Bengasi, Misrata, Derna, Tobruk]
'MA':
  demonyms: [marokkanisch, Marokkaner]
  capital: [Rabat]
  cities: [Marrakesch, Tanger, Casablanca, Agadir]
'MC':
  demonyms: [monegassisch, Monegasse]
  cities: [Monte-Carlo]
'MD':
  names: [Moldau, Moldawien, Moldova]
  demonyms: [moldauisch, moldawisch]
  capital: [Chisinau]
  cities: [Tiraspol]
  regions: [Transnistrien]
'ME':
  demonyms: [montenegrinisch, Montenegriner]
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  demonyms: [madagassisch]
  capital: [Antananarivo]
'MH':
  capital: [Majuro]
'MK':
  names: [Mazedonien]
  demonyms: [nordmazedonisch, mazedonisch, Mazedonier]
  capital: [Skopje]
'ML':
  demonyms: [malisch]
  capital: [Bamako]
  cities: [Timbuktu, Kidal, Gao, Mopti]
'MM':
  names: [Birma, Burma]
  demonyms: [myanmarisch, birmanisch, burmesisch]
  capital: [Naypyidaw]
  cities: [Rangun, Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  demonyms: [mongolisch, Mongole]
  capital: [Ulan Bator]
'MO':
  names: [Macao, Macau]
'MP':
  capital: [Saipan]
'MQ':
  capital: [Fort-de-France]
'MR':
  demonyms: [mauretanisch]
  capital: [Nouakchott]
'MS': {}
'MT':
  demonyms: [maltesisch]
  capital: [Valletta]
'MU':
  demonyms: [mauritisch]
  capital: [Port Louis]
'MV':
  demonyms: [maledivisch]
  capital: [Malé]
'MW':
  demonyms: [malawisch]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [mexikanisch, Mexikaner]
  capital: [Mexiko-Stadt]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  demonyms: [malaysisch]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [mosambikanisch]
  capital: [Maputo]
  regions: [Cabo Delgado]
'NA':
  demonyms: [namibisch]
  capital: [Windhuk, Windhoek]
'NC':
  demonyms: [neukaledonisch]
  capital: [Nouméa]
'NE':
  demonyms: [nigrisch]
  capital: [Niamey]
  cities: [Agadez]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [nigerianisch, Nigerianer]
  capital: [Abuja]
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  demonyms: [nicaraguanisch]
  capital: [Managua]
'NL':
  names: [Holland, Niederlanden]
  demonyms: [niederländisch, holländisch, Niederländer, Holländer]
  capital: [Amsterdam]
  cities: [Den Haag, Groningen, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  demonyms: [norwegisch, Norweger]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [nepalesisch, Nepalese]
  capital: [Kathmandu]
'NR':
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [neuseeländisch, Neuseeländer]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [omanisch]
  capital: [Maskat]
'PA':
  demonyms: [panamaisch]
  capital: [Panama-Stadt]
  regions: [Panamakanal]
'PE':
  demonyms: [peruanisch, Peruaner]
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  demonyms: [papua-neuguineisch]
  capital: [Port Moresby]
'PH':
  demonyms: [philippinisch, Filipino]
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  demonyms: [pakistanisch, Pakistaner, Pakistani]
  capital: [Islamabad]
  cities: [Karatschi, Lahore, Peshawar, Rawalpindi, Quetta]
  regions: [Belutschistan]
'PL':
  demonyms: [polnisch, Polin]
  capital: [Warschau]
  cities: [Krakau, Danzig, Breslau, Stettin, Kattowitz, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
  regions: [Schlesien, Masuren]
  institutions: [PiS, Sejm]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  demonyms: [puerto-ricanisch]
  capital: [San Juan]
'PS':
  names: [Palästina, Palästinensergebiete]
  demonyms: [palästinensisch, Palästinenser]
  capital: [Ramallah]
  cities: [Ostjerusalem, Ost-Jerusalem, Chan Junis, Chan Yunis, Dschenin, Bethlehem, Rafah, Jenin, Nablus,
    Hebron, Jabalia, Tulkarem, Deir al-Balah]
  regions: [Gazastreifen, Westjordanland, Westbank, Gaza]
  institutions: [Hamas, Fatah]
'PT':
  demonyms: [portugiesisch, Portugiese]
  capital: [Lissabon]
  cities: [Porto, Coimbra]
  regions: [Azoren, Algarve, Madeira]
  institutions: [Benfica]
'PW':
  capital: [Ngerulmud]
'PY':
  demonyms: [paraguayisch]
  capital: [Asunción]
'QA':
  names: [Qatar]
  demonyms: [katarisch, Katarer]
  capital: [Doha]
'RE':
  capital: [Saint-Denis]
'RO':
  demonyms: [rumänisch, Rumäne]
  capital: [Bukarest]
  cities: [Cluj, Timisoara]
  regions: [Siebenbürgen]
'RS':
  demonyms: [serbisch, Serbe]
  capital: [Belgrad]
  cities: [Novi Sad]
'RU':
  names: [Russische Föderation]
  demonyms: [russisch, Russe]
  capital: [Moskau]
  cities: [St. Petersburg, Sankt Petersburg, Sotschi, Rostow, Brjansk, Wladiwostok, Nowosibirsk,
    Jekaterinburg, Wolgograd, Kursk, Belgorod, Kaliningrad, Murmansk, Krasnodar]
  regions: [Sibirien, sibirisch, Tschetschenien, tschetschenisch, Dagestan, Kamtschatka]
  institutions: [Kreml, Kremlchef, Duma, Staatsduma, Rubel, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [ruandisch]
  capital: [Kigali]
'SA':
  demonyms: [saudisch, saudi-arabisch, Saudi]
  capital: [Riad]
  cities: [Dschidda, Mekka]
'SB':
  demonyms: [salomonisch]
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  demonyms: [sudanesisch, Sudanese]
  capital: [Khartum]
  regions: [Darfur]
'SE':
  demonyms: [schwedisch, Schwede]
  capital: [Stockholm]
  cities: [Göteborg, Malmö, Uppsala]
  regions: [Gotland]
'SG':
  demonyms: [singapurisch]
'SH':
  capital: [Jamestown]
'SI':
  demonyms: [slowenisch, Slowene]
  capital: [Ljubljana]
'SJ':
  names: [Spitzbergen, Svalbard]
  capital: [Longyearbyen]
'SK':
  demonyms: [slowakisch, Slowake]
  capital: [Bratislava]
  cities: [Košice]
'SL':
  demonyms: [sierra-leonisch]
  capital: [Freetown]
'SM':
  demonyms: [san-marinesisch]
'SN':
  demonyms: [senegalesisch, Senegalese]
  capital: [Dakar]
  regions: [Casamance]
'SO':
  demonyms: [somalisch, Somalier]
  capital: [Mogadischu]
  regions: [Somaliland, Puntland]
'SR':
  demonyms: [surinamisch]
  capital: [Paramaribo]
'SS':
  demonyms: [südsudanesisch]
  capital: [Juba]
'ST':
  capital: [São Tomé]
'SV':
  demonyms: [salvadorianisch]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [syrisch, Syrer]
  capital: [Damaskus]
  cities: [Aleppo, Latakia, Rakka, Homs, Idlib, Hama, Raqqa]
'SZ':
  names: [Swasiland]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [tschadisch]
  capital: [N'Djamena]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [togoisch, togolesisch]
  capital: [Lomé]
'TH':
  demonyms: [thailändisch, Thailänder]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  demonyms: [tadschikisch, Tadschike]
  capital: [Duschanbe]
'TK': {}
'TL':
  names: [Osttimor]
  demonyms: [osttimoresisch]
  capital: [Dili]
'TM':
  demonyms: [turkmenisch]
  capital: [Aschgabat]
'TN':
  demonyms: [tunesisch, Tunesier]
  capital: [Tunis]
  cities: [Djerba, Sfax]
'TO':
  demonyms: [tongaisch]
  capital: [Nuku'alofa]
'TR':
  demonyms: [türkisch, Türke]
  capital: [Ankara]
  cities: [Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Anatolien, Bosporus, Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  capital: [Port of Spain]
'TV':
  capital: [Funafuti]
'TW':
  demonyms: [taiwanisch, taiwanesisch, Taiwaner, Taiwanese]
  capital: [Taipeh]
  cities: [Kaohsiung]
'TZ':
  demonyms: [tansanisch]
  capital: [Dodoma]
  cities: [Daressalam]
  regions: [Sansibar]
'UA':
  demonyms: [ukrainisch, Ukrainer]
  capital: [Kiew, Kyjiw, Kyiv]
  cities: [Charkiw, Cherson, Saporischschja, Donezk, Lwiw, Lemberg, Bachmut, Butscha, Awdijiwka, Sumy,
    Tschernobyl, Tschernihiw, Mykolajiw, Pokrowsk, Kupjansk, Sjewjerodonezk, Krywyj Rih, Sewastopol,
    Melitopol, Kachowka, Mariupol, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Lviv, Irpin, Poltava]
  regions: [Krim, Donbass, Donbas]
'UG':
  demonyms: [ugandisch]
  capital: [Kampala]
'UM': {}
'US':
  names: [USA, US, Amerika]
  demonyms: [amerikanisch, US-amerikanisch, Amerikaner]
  capital: [Washington]
  cities: [Philadelphia, New Orleans, New York, Los Angeles, Chicago, Houston, San Francisco, Miami,
    Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix, San Diego, Minneapolis,
    Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis, Milwaukee, Orlando,
    Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Kalifornien, kalifornisch, texanisch, Georgia, Hawaii, Louisiana, New Mexico, North Carolina,
    South Carolina, North Dakota, South Dakota, Pennsylvania, Virginia, West Virginia, Alabama, Alaska,
    Arizona, Arkansas, Colorado, Connecticut, Delaware, Florida, Idaho, Illinois, Indiana, Iowa, Kansas,
    Kentucky, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana,
    Nebraska, Nevada, New Hampshire, New Jersey, Ohio, Oklahoma, Oregon, Rhode Island, Tennessee, Texas,
    Utah, Vermont, Washington DC, Wisconsin, Wyoming, Silicon Valley]
  institutions: [Weißes Haus, Pentagon, Kapitol, Repräsentantenhaus, Supreme Court, Republikaner, Nasa,
    Wall Street, FBI, CIA, Fed, NBA, NFL, FDA]
'UY':
  demonyms: [uruguayisch]
  capital: [Montevideo]
'UZ':
  demonyms: [usbekisch, Usbeke]
  capital: [Taschkent]
  cities: [Samarkand]
'VA':
  names: [Vatikan, Heiliger Stuhl]
  demonyms: [vatikanisch]
  cities: [Petersplatz, Petersdom]
'VC':
  capital: [Kingstown]
'VE':
  demonyms: [venezolanisch, Venezolaner]
  capital: [Caracas]
  cities: [Maracaibo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  demonyms: [vietnamesisch, Vietnamese]
  capital: [Hanoi]
  cities: [Ho-Chi-Minh-Stadt, Saigon, Da Nang]
'VU':
  capital: [Port Vila]
'WF':
  capital: [Mata-Utu]
'WS':
  demonyms: [samoanisch]
  capital: [Apia]
'XK':
  demonyms: [kosovarisch, Kosovare]
  capital: [Pristina]
  cities: [Mitrovica]
'YE':
  demonyms: [jemenitisch, Jemenit]
  capital: [Sanaa]
  cities: [Aden]
  institutions: [Huthi]
'YT':
  capital: [Mamoudzou]
'ZA':
  demonyms: [südafrikanisch, Südafrikaner]
  capital: [Pretoria]
  cities: [Kapstadt, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  demonyms: [sambisch]
  capital: [Lusaka]
'ZW':
  demonyms: [simbabwisch]
  capital: [Harare]
  cities: [Bulawayo]
