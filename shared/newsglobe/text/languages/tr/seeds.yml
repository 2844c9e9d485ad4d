# Turkish seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [Andorralı]
'AE':
  names: [BAE]
  capital: [Abu Dabi]
  cities: [Şarika, Dubai, Sharjah]
'AF':
  demonyms: [Afgan, Afganistanlı]
  capital: [Kabil]
  cities: [Mezar-ı Şerif, Celalabad, Kandahar, Herat, Kunduz, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [Taliban]
'AG':
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  demonyms: [Anguillalı]
  capital: [The Valley]
'AL':
  demonyms: [Arnavut, Arnavutluklu]
  capital: [Tiran]
  cities: [Durrës]
'AM':
  demonyms: [Ermeni, Ermenistanlı]
  capital: [Erivan]
  cities: [Gümrü, Gyumri]
'AO':
  demonyms: [Angolalı]
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  demonyms: [Arjantinli]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [Avusturyalı]
  capital: [Viyana]
  cities: [Salzburg, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [Avustralyalı]
  capital: [Canberra]
  cities: [Sidney, Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [Queensland]
'AW':
  demonyms: [Arubalı]
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  demonyms: [Azeri, Azerbaycanlı]
  capital: [Bakü]
  cities: [Gence, Şuşa, Hankendi, Hocalı, Laçın, Sumgayıt]
  regions: [Karabağ, Dağlık Karabağ, Nahçıvan]
  institutions: [SOCAR]
'BA':
  names: [Bosna]
  demonyms: [Boşnak, Bosnalı]
  capital: [Saraybosna]
  cities: [Srebrenitsa, Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [Barbadoslu]
  capital: [Bridgetown]
'BD':
  demonyms: [Bangladeşli]
  capital: [Dakka]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [Belçikalı]
  capital: [Brüksel]
  cities: [Anvers, Brugge, Charleroi, Molenbeek, Anderlecht, Zaventem]
'BF':
  demonyms: [Burkina Fasolu]
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso]
'BG':
  demonyms: [Bulgar, Bulgaristanlı]
  capital: [Sofya]
  cities: [Filibe, Kırcaali, Burgaz, Plovdiv, Varna]
'BH':
  demonyms: [Bahreynli]
  capital: [Manama]
'BI':
  demonyms: [Burundili]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  demonyms: [Beninli]
  capital: [Porto-Novo]
  cities: [Cotonou]
'BL':
  capital: [Gustavia]
'BM':
  demonyms: [Bermudalı]
  capital: [Hamilton]
'BN':
  demonyms: [Bruneili]
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [Bolivyalı]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
  demonyms: [Brezilyalı]
  capital: [Brasilia]
  cities: [São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Petrobras]
'BS':
  capital: [Nassau]
'BT':
  demonyms: [Butanlı]
  capital: [Thimphu]
'BV': {}
'BW':
  demonyms: [Botsvanalı]
  capital: [Gaborone]
'BY':
  names: [Beyaz Rusya]
  demonyms: [Belaruslu]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  demonyms: [Belizeli]
  capital: [Belmopan]
'CA':
  demonyms: [Kanadalı]
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [Quebec, Ontario, Alberta, Manitoba, Saskatchewan, Yukon, Nunavut]
'CC': {}
'CD':
  names: [Demokratik Kongo Cumhuriyeti, Kongo Demokratik Cumhuriyeti, Kongo]
  demonyms: [Kongolu]
  capital: [Kinşasa]
  cities: [Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  capital: [Bangui]
'CG':
  names: [Kongo Cumhuriyeti]
  capital: [Brazavil, Brazzaville]
  cities: [Pointe-Noire]
'CH':
  demonyms: [İsviçreli]
  capital: [Bern]
  cities: [Cenevre, Zürih, Basel, Lozan, Davos, Lugano]
'CI':
  names: [Fildişi Sahili]
  demonyms: [Fildişili]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [Şilili]
  capital: [Santiago]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  demonyms: [Kamerunlu]
  capital: [Yaoundé]
  cities: [Douala]
'CN':
  demonyms: [Çinli]
  capital: [Pekin]
  cities: [Şanghay, Şangay, Vuhan, Urumçi, Kaşgar, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu,
    Chongqing, Tianjin, Hangzhou, Xi'an, Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [Sincan, Doğu Türkistan, Uygur, İç Moğolistan, Xinjiang, Tibet, Sichuan, Hubei, Henan, Hunan,
    Guangdong, Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  demonyms: [Kolombiyalı]
  capital: [Bogotá]
  cities: [Medellín, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  demonyms: [Kosta Rikalı]
  capital: [San José]
'CU':
  demonyms: [Kübalı]
  capital: [Havana]
'CV':
  names: [Yeşil Burun Adaları]
  demonyms: [Cabo Verdeli]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  names: [KKTC, Kuzey Kıbrıs, Kuzey Kıbrıs Türk Cumhuriyeti, Güney Kıbrıs, GKRY, Kıbrıs Türk,
    Kıbrıslı Türk]
  demonyms: [Rum, Kıbrıslı]
  capital: [Lefkoşa]
  cities: [Girne, Gazimağusa, Mağusa, Larnaka, Limasol, Baf, Güzelyurt, Limassol, Larnaca]
'CZ':
  names: [Çek Cumhuriyeti]
  demonyms: [Çek, Çekyalı]
  capital: [Prag]
  cities: [Brno, Ostrava]
'DE':
  demonyms: [Alman, Almanyalı]
  capital: [Berlin]
  cities: [Münih, Hamburg, Köln, Frankfurt, Bremen, Dresden, Nürnberg, Solingen, Hanau, Duisburg,
    Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn, Hannover]
  regions: [Bavyera, Kuzey Ren-Vestfalya, Saksonya]
  institutions: [Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ':
  demonyms: [Cibutili]
'DK':
  demonyms: [Danimarkalı]
  capital: [Kopenhag]
  cities: [Aarhus, Odense]
'DM':
  demonyms: [Dominikalı]
'DO':
  demonyms: [Dominikli]
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  demonyms: [Cezayirli]
'EC':
  demonyms: [Ekvadorlu]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  demonyms: [Eston, Estonyalı]
  capital: [Tallinn]
  cities: [Narva]
'EG':
  demonyms: [Mısırlı]
  capital: [Kahire]
  cities: [İskenderiye, Şarm el-Şeyh, Luxor]
  regions: [Süveyş, Sina]
'EH':
  demonyms: [Batı Sahralı]
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [Eritreli]
  capital: [Asmara]
'ES':
  demonyms: [İspanyol, İspanyalı]
  capital: [Madrid]
  cities: [Barselona, Barcelona, Sevilla, Valensiya, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Katalonya, Katalan, Endülüs, Kanarya Adaları, Ibiza, Tenerife, Lanzarote, Gran Canaria]
  institutions: [Real Madrid, Barça, PSOE]
'ET':
  demonyms: [Etiyopyalı]
  capital: [Addis Ababa]
  regions: [Tigray, Amhara, Oromia]
'FI':
  demonyms: [Fin, Finlandiyalı]
  capital: [Helsinki]
  cities: [Tampere, Espoo]
'FJ':
  demonyms: [Fijili]
'FK':
  capital: [Port Stanley]
'FM':
  demonyms: [Mikronezyalı]
  capital: [Palikir]
'FO':
  capital: [Tórshavn]
'FR':
  demonyms: [Fransız, Fransalı]
  capital: [Paris]
  cities: [Marsilya, Lyon, Strazburg, Toulouse, Bordeaux, Lille, Nantes, Montpellier, Rennes, Grenoble,
    Cannes, Calais]
  regions: [Korsika, Normandiya]
  institutions: [Elysee, Eyfel, PSG, Paris Saint-Germain, Louvre]
'GA':
  demonyms: [Gabonlu]
  capital: [Libreville]
'GB':
  names: [İngiltere, Britanya, Büyük Britanya, İskoçya, Galler, Kuzey İrlanda]
  demonyms: [İngiliz, Britanyalı, İskoç, Galli]
  capital: [Londra]
  cities: [Edinburgh, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds, Bristol,
    Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Chelsea, Tottenham, Premier Lig, Downing Street, Westminster, Buckingham, Scotland Yard,
    Premier League, NHS]
'GD':
  demonyms: [Grenadalı]
  capital: [Saint George's]
'GE':
  demonyms: [Gürcü, Gürcistanlı]
  capital: [Tiflis]
  cities: [Batum, Batumi]
  regions: [Abhazya, Güney Osetya, Acara]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [Ganalı]
  capital: [Accra]
  cities: [Kumasi]
'GI':
  demonyms: [Cebelitarıklı]
'GL':
  demonyms: [Grönlandlı]
  capital: [Nuuk]
'GM':
  demonyms: [Gambiyalı]
  capital: [Banjul]
'GN':
  demonyms: [Gineli]
  capital: [Conakry]
'GP':
  demonyms: [Guadeloupeli]
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  demonyms: [Ekvator Ginesili]
  capital: [Malabo]
'GR':
  demonyms: [Yunan, Yunanlı, Yunanistanlı]
  capital: [Atina]
  cities: [Selanik, Gümülcine, İskeçe, Dedeağaç, Pire]
  regions: [Girit, Rodos, Midilli, Sakız Adası, Batı Trakya, Santorini]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [Guatemalalı]
'GU':
  demonyms: [Guamlı]
  capital: [Hagåtña]
'GW':
  capital: [Bissau]
'GY':
  demonyms: [Guyanalı]
  capital: [Georgetown]
'HK':
  names: [Hong Kong, Hongkong]
  demonyms: [Hong Konglu]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [Honduraslı]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  demonyms: [Hırvat, Hırvatistanlı]
  capital: [Zagreb]
  cities: [Dubrovnik]
'HT':
  demonyms: [Haitili]
  capital: [Port-au-Prince]
'HU':
  demonyms: [Macar, Macaristanlı]
  capital: [Budapeşte]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [Endonezyalı]
  capital: [Cakarta]
  cities: [Surabaya, Bandung]
  regions: [Cava, Açe, Bali, Sumatra, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [İrlandalı]
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  demonyms: [İsrailli]
  capital: [Kudüs, Batı Kudüs]
  cities: [Hayfa, Aşkelon, Aşdod, Tel Aviv, Haifa, Sderot, Eilat]
  institutions: [Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [Hint, Hintli, Hindistanlı]
  capital: [Yeni Delhi, Delhi]
  cities: [Kalküta, Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Keşmir, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  demonyms: [Iraklı]
  capital: [Bağdat]
  cities: [Musul, Kerkük, Basra, Süleymaniye, Duhok, Necef, Kerbela, Sincar, Telafer, Felluce, Erbil,
    Kirkuk]
  regions: [Kandil, IKBY]
  institutions: [Haşdi Şabi, Peşmerge]
'IR':
  demonyms: [İranlı]
  capital: [Tahran]
  cities: [Tebriz, Şiraz, Meşhed, Kirman, Urmiye, Isfahan, Natanz, Qom]
  institutions: [Devrim Muhafızları]
'IS':
  demonyms: [İzlandalı]
  capital: [Reykjavik]
  cities: [Grindavík]
'IT':
  demonyms: [İtalyan, İtalyalı]
  capital: [Roma]
  cities: [Milano, Napoli, Torino, Floransa, Venedik, Cenova, Palermo, Bologna, Verona, Bergamo, Catania]
  regions: [Sicilya, Sardinya, Lampedusa]
  institutions: [Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [Jamaikalı]
  capital: [Kingston]
'JO':
  demonyms: [Ürdünlü]
  capital: [Amman]
'JP':
  demonyms: [Japon, Japonyalı]
  capital: [Tokyo]
  cities: [Hiroşima, Nagazaki, Fukuşima, Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya,
    Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  demonyms: [Kenyalı]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  demonyms: [Kırgız, Kırgızistanlı]
  capital: [Bişkek]
'KH':
  demonyms: [Kamboçyalı]
  capital: [Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  demonyms: [Kiribatili]
  capital: [Tarawa]
'KM':
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  demonyms: [Kuzey Koreli]
  capital: [Pyongyang]
'KR':
  names: [Kore]
  demonyms: [Koreli, Güney Koreli]
  capital: [Seul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  demonyms: [Kuveytli]
'KY':
  capital: [George Town]
'KZ':
  demonyms: [Kazak, Kazakistanlı]
  capital: [Astana]
  cities: [Almatı, Almaty]
'LA':
  demonyms: [Laoslu]
  capital: [Vientiane]
'LB':
  demonyms: [Lübnanlı]
  capital: [Beyrut]
  cities: [Trablusşam, Sayda, Nebatiye, Baalbek]
  regions: [Bekaa]
  institutions: [Hizbullah]
'LC':
  demonyms: [Saint Lucialı]
  capital: [Castries]
'LI':
  demonyms: [Liechtensteinli]
  capital: [Vaduz]
'LK':
  demonyms: [Sri Lankalı]
  capital: [Colombo]
'LR':
  demonyms: [Liberyalı]
  capital: [Monrovia]
'LS':
  demonyms: [Lesotholu]
  capital: [Maseru]
'LT':
  demonyms: [Litvanyalı]
  capital: [Vilnius]
  cities: [Kaunas]
'LU':
  demonyms: [Lüksemburglu]
'LV':
  demonyms: [Leton, Letonyalı]
  capital: [Riga]
'LY':
  demonyms: [Libyalı]
  capital: [Trablus]
  cities: [Bingazi, Sirte, Misrata, Derna, Tobruk]
'MA':
  demonyms: [Faslı]
  capital: [Rabat]
  cities: [Kazablanka, Marakeş, Tanca, Casablanca, Agadir]
'MC':
  demonyms: [Monakolu]
  cities: [Monte-Carlo]
'MD':
  demonyms: [Moldovalı]
  capital: [Kişinev]
  cities: [Tiraspol]
  regions: [Gagavuzya, Transdinyester]
'ME':
  demonyms: [Karadağlı]
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  demonyms: [Madagaskarlı]
  capital: [Antananarivo]
'MH':
  capital: [Majuro]
'MK':
  names: [Makedonya]
  demonyms: [Makedon, Kuzey Makedonyalı]
  capital: [Üsküp]
  cities: [Kalkandelen, Ohri]
'ML':
  names: [Mali Cumhuriyeti]
  demonyms: [Malili]
  capital: [Bamako]
  cities: [Kidal, Mopti]
'MM':
  names: [Burma, Myanmar]
  demonyms: [Myanmarlı]
  capital: [Naypyidaw]
  cities: [Yangon, Mandalay]
  regions: [Arakan, Rakhine]
'MN':
  demonyms: [Moğol, Moğolistanlı]
  capital: [Ulan Batur]
'MO':
  names: [Macao, Macau]
'MP':
  capital: [Saipan]
'MQ':
  demonyms: [Martinikli]
  capital: [Fort-de-France]
'MR':
  demonyms: [Moritanyalı]
  capital: [Nouakchott]
'MS': {}
'MT':
  demonyms: [Maltalı]
  capital: [Valletta]
'MU':
  demonyms: [Mauritiuslu]
  capital: [Port Louis]
'MV':
  demonyms: [Maldivli]
'MW':
  demonyms: [Malavili]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [Meksikalı]
  capital: [Meksiko]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  demonyms: [Malezyalı]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [Mozambikli]
  capital: [Maputo]
  regions: [Cabo Delgado]
'NA':
  demonyms: [Namibyalı]
  capital: [Windhoek]
'NC':
  demonyms: [Yeni Kaledonyalı]
  capital: [Nouméa]
'NE':
  demonyms: [Nijerli]
  capital: [Niamey]
  cities: [Agadez]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [Nijeryalı]
  capital: [Abuja]
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  demonyms: [Nikaragualı]
  capital: [Managua]
'NL':
  demonyms: [Hollandalı]
  capital: [Amsterdam]
  cities: [Lahey, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  demonyms: [Norveçli]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [Nepalli]
  capital: [Katmandu]
'NR':
  demonyms: [Naurulu]
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [Yeni Zelandalı]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [Ummanlı]
  capital: [Maskat]
'PA':
  demonyms: [Panamalı]
'PE':
  demonyms: [Perulu]
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  capital: [Port Moresby]
'PH':
  demonyms: [Filipinli]
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  demonyms: [Pakistanlı]
  capital: [Islamabad]
  cities: [Karaçi, Lahor, Peşaver, Lahore, Peshawar, Rawalpindi, Quetta]
  regions: [Belucistan]
'PL':
  demonyms: [Leh, Polonyalı]
  capital: [Varşova]
  cities: [Krakov, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  demonyms: [Porto Rikolu]
  capital: [San Juan]
'PS':
  names: [Filistin]
  demonyms: [Filistinli, Gazzeli]
  capital: [Ramallah]
  cities: [Doğu Kudüs, Kudüs, Refah, Han Yunus, Cenin, El Halil, Beytüllahim, Cibaliya, Tulkerim,
    Deyr el-Belah, Nablus, Tulkarem, Deir al-Balah]
  regions: [Gazze, Gazze Şeridi, Batı Şeria, Gaza]
  institutions: [Mescid-i Aksa, El Fetih, Kassam Tugayları, Hamas, Fatah]
'PT':
  demonyms: [Portekizli]
  capital: [Lizbon]
  cities: [Porto, Coimbra]
  regions: [Algarve, Madeira]
  institutions: [Benfica]
'PW':
  demonyms: [Palaulu]
  capital: [Ngerulmud]
'PY':
  demonyms: [Paraguaylı]
  capital: [Asunción]
'QA':
  demonyms: [Katarlı]
  capital: [Doha]
'RE':
  capital: [Saint-Denis]
'RO':
  demonyms: [Rumen, Romanyalı]
  capital: [Bükreş]
  cities: [Köstence, Cluj, Timisoara]
'RS':
  demonyms: [Sırp, Sırbistanlı]
  capital: [Belgrad]
  cities: [Novi Sad]
'RU':
  names: [Rusya Federasyonu]
  demonyms: [Rus, Rusyalı]
  capital: [Moskova]
  cities: [St. Petersburg, Soçi, Kursk, Belgorod, Rostov, Kazan, Novosibirsk, Vladivostok, Kaliningrad,
    Murmansk, Krasnodar]
  regions: [Sibirya, Çeçenistan, Çeçen, Dağıstan, Tataristan]
  institutions: [Kremlin, Duma, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [Ruandalı]
  capital: [Kigali]
'SA':
  names: [Arabistan]
  demonyms: [Suudi, Suudi Arabistanlı]
  capital: [Riyad]
  cities: [Mekke, Medine, Cidde]
'SB':
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  demonyms: [Sudanlı]
  capital: [Hartum]
  cities: [Faşir]
  regions: [Darfur]
'SE':
  demonyms: [İsveçli]
  capital: [Stokholm, Stockholm]
  cities: [Malmö, Uppsala]
'SG':
  demonyms: [Singapurlu]
'SH':
  capital: [Jamestown]
'SI':
  demonyms: [Sloven, Slovenyalı]
  capital: [Ljubljana]
'SJ':
  names: [Svalbard]
  capital: [Longyearbyen]
'SK':
  demonyms: [Slovak, Slovakyalı]
  capital: [Bratislava]
  cities: [Košice]
'SL':
  demonyms: [Sierra Leoneli]
  capital: [Freetown]
'SM':
  demonyms: [San Marinolu]
'SN':
  demonyms: [Senegalli]
  capital: [Dakar]
  regions: [Casamance]
'SO':
  demonyms: [Somalili]
  capital: [Mogadişu]
  regions: [Somaliland, Puntland]
  institutions: [Eş-Şebab]
'SR':
  demonyms: [Surinamlı]
  capital: [Paramaribo]
'SS':
  demonyms: [Güney Sudanlı]
  capital: [Juba]
'ST':
  capital: [São Tomé]
'SV':
  demonyms: [El Salvadorlu]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [Suriyeli]
  capital: [Şam]
  cities: [Halep, Humus, Lazkiye, Rakka, Deyrizor, Haseke, Kamışlı, Afrin, Münbiç, Kobani, Azez, Cerablus,
    El Bab, Tel Abyad, Resulayn, Tartus, Dera, Süveyda, Homs, Idlib, Hama, Raqqa]
  institutions: [SDG, HTŞ]
'SZ':
  demonyms: [Esvatinili]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [Çadlı]
  capital: [N'Djamena]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [Togolu]
  capital: [Lomé]
'TH':
  demonyms: [Taylandlı]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  demonyms: [Tacik, Tacikistanlı]
  capital: [Duşanbe]
'TK':
  demonyms: [Tokelaulu]
'TL': {}
'TM':
  demonyms: [Türkmen, Türkmenistanlı]
  capital: [Aşkabat]
'TN':
  demonyms: [Tunuslu]
  cities: [Sfax]
'TO':
  demonyms: [Tongalı]
  capital: [Nuku'alofa]
'TR':
  names: [Türkiye Cumhuriyeti]
  demonyms: [Türk, Türkiyeli]
  capital: [Ankara]
  cities: [İstanbul, İzmir, Adana, Adıyaman, Afyonkarahisar, Afyon, Ağrı, Aksaray, Amasya, Ardahan,
    Artvin, Aydın, Balıkesir, Bartın, Batman, Bayburt, Bilecik, Bingöl, Bitlis, Bolu, Burdur, Bursa,
    Çanakkale, Çankırı, Çorum, Denizli, Diyarbakır, Düzce, Edirne, Elazığ, Erzincan, Erzurum, Eskişehir,
    Antep, Giresun, Gümüşhane, Hakkari, Iğdır, Isparta, Kahramanmaraş, Maraş, Karabük, Karaman, Kars,
    Kastamonu, Kayseri, Kırıkkale, Kırklareli, Kırşehir, Kilis, Kocaeli, Konya, Kütahya, Malatya, Manisa,
    Mardin, Mersin, Muğla, Muş, Nevşehir, Niğde, Ordu, Osmaniye, Rize, Sakarya, Samsun, Siirt, Sinop,
    Sivas, Şanlıurfa, Urfa, Şırnak, Tekirdağ, Tokat, Trabzon, Tunceli, Uşak, Van, Yalova, Yozgat,
    Zonguldak, Kadıköy, Üsküdar, Beyoğlu, Şişli, Bakırköy, Esenyurt, Bağcılar, Küçükçekmece, Büyükçekmece,
    Beylikdüzü, Pendik, Ümraniye, Maltepe, Ataşehir, Sarıyer, Beykoz, Başakşehir, Arnavutköy, Sultangazi,
    Zeytinburnu, Silivri, Taksim, Çankaya, Keçiören, Mamak, Yenimahalle, Etimesgut, Karşıyaka, Bornova,
    Buca, Bodrum, Marmaris, Fethiye, Alanya, Manavgat, Kuşadası, Gebze, İzmit, Adapazarı, İnegöl, Çorlu,
    İskenderun, Antakya, Tarsus, Cizre, Nusaybin, Yüksekova, Akkuyu, Kapıkule, Antalya, Gaziantep]
  regions: [Anadolu, Marmara, Trakya, Kapadokya, Uludağ, Hatay]
  institutions: [TBMM, AK Parti, CHP, MHP, HDP, DEM Parti, İYİ Parti, Saadet Partisi, Yeniden Refah,
    Beştepe, Anıtkabir, Ayasofya, TSK, MSB, MİT, AFAD, TÜİK, TCMB, SGK, YSK, YÖK, ÖSYM, MEB, RTÜK, BDDK,
    TOKİ, İBB, THY, Diyanet, Yargıtay, Danıştay, Mehmetçik, Borsa İstanbul, BIST, TFF, Süper Lig,
    Beşiktaş, Trabzonspor, AKP, Galatasaray, Fenerbahçe]
'TT':
  capital: [Port of Spain]
'TV':
  demonyms: [Tuvalulu]
  capital: [Funafuti]
'TW':
  demonyms: [Tayvanlı]
  capital: [Taipei]
  cities: [Kaohsiung]
'TZ':
  demonyms: [Tanzanyalı]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  demonyms: [Ukraynalı]
  capital: [Kiev, Kıyiv]
  cities: [Harkiv, Harkov, Herson, Zaporijya, Odesa, Bahmut, Buça, Sumi, Çernobil, Sivastopol, Mariupol,
    Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk, Lviv, Irpin, Poltava]
  regions: [Kırım, Donbass, Donbas]
'UG':
  demonyms: [Ugandalı]
  capital: [Kampala]
'UM': {}
'US':
  names: [ABD, Amerika]
  demonyms: [Amerikalı, Amerikan]
  capital: [Washington, Vaşington]
  cities: [Şikago, Philadelphia, New Orleans, New York, Los Angeles, Chicago, Houston, San Francisco,
    Miami, Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix, San Diego, Minneapolis,
    Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis, Milwaukee, Orlando,
    Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Kaliforniya, California, Teksas, Georgia, Hawaii, Louisiana, New Mexico, Kuzey Carolina,
    Güney Carolina, Kuzey Dakota, Güney Dakota, Pensilvanya, Pennsylvania, Virginia, Batı Virginia,
    Alabama, Alaska, Arizona, Arkansas, Colorado, Connecticut, Delaware, Florida, Idaho, Illinois,
    Indiana, Iowa, Kansas, Kentucky, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi,
    Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, Ohio, Oklahoma, Oregon, Rhode Island,
    Tennessee, Texas, Utah, Vermont, Washington DC, Wisconsin, Wyoming, Silicon Valley]
  institutions: [Beyaz Saray, Pentagon, Temsilciler Meclisi, Wall Street, FBI, CIA, Fed, NASA, NBA, NFL,
    FDA]
'UY':
  demonyms: [Uruguaylı]
  capital: [Montevideo]
'UZ':
  demonyms: [Özbek, Özbekistanlı]
  capital: [Taşkent]
  cities: [Semerkant, Buhara, Hive]
'VA':
  demonyms: [Vatikanlı]
'VC':
  capital: [Kingstown]
'VE':
  demonyms: [Venezuelalı]
  capital: [Caracas]
  cities: [Maracaibo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  demonyms: [Vietnamlı]
  capital: [Hanoi]
  cities: [Saigon, Da Nang]
'VU':
  demonyms: [Vanuatulu]
  capital: [Port Vila]
'WF':
  capital: [Mata-Utu]
'WS':
  demonyms: [Samoalı]
  capital: [Apia]
'XK':
  demonyms: [Kosovalı]
  capital: [Priştine]
  cities: [Prizren, Mitrovica]
'YE':
  demonyms: [Yemenli]
  capital: [Sana, Sanaa]
  cities: [Hudeyde, Taiz, Marib, Aden]
  institutions: [Husi, Husiler]
'YT':
  demonyms: [Mayotteli]
  capital: [Mamoudzou]
'ZA':
  demonyms: [Güney Afrikalı]
  capital: [Pretoria]
  cities: [Cape Town, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  demonyms: [Zambiyalı]
  capital: [Lusaka]
'ZW':
  demonyms: [Zimbabveli]
  capital: [Harare]
  cities: [Bulawayo]
