# Indonesian seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  capital: [Andorra la Vella]
'AE':
  names: [UEA, Emirat]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  names: [Afghanistan]
  capital: [Kabul]
  cities: [Kandahar, Herat, Kunduz, Jalalabad, Mazar-i-Sharif, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [Taliban]
'AG':
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  capital: [The Valley]
'AL':
  capital: [Tirana]
  cities: [Durrës]
'AM':
  capital: [Yerevan]
  cities: [Gyumri]
'AO':
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  capital: [Wina]
  cities: [Salzburg, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [New South Wales, Tasmania, Queensland]
'AW':
  capital: [Oranjestad]
'AX':
  names: [Åland]
  capital: [Mariehamn]
'AZ':
  capital: [Baku]
  regions: [Karabakh]
'BA':
  names: [Bosnia]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  capital: [Bridgetown]
'BD':
  capital: [Dhaka]
  cities: [Chittagong, Cox's Bazar]
'BE':
  capital: [Brussel, Brussels]
  cities: [Antwerp, Charleroi, Molenbeek, Anderlecht, Zaventem]
'BF':
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso]
'BG':
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  capital: [Manama]
'BI':
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  capital: [Porto-Novo]
  cities: [Cotonou]
'BL':
  capital: [Gustavia]
'BM':
  capital: [Hamilton]
'BN':
  names: [Brunei]
  capital: [Bandar Seri Begawan]
'BO':
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
  names: [Brazil]
  capital: [Brasilia]
  cities: [São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Petrobras]
'BS':
  capital: [Nassau]
'BT':
  capital: [Thimphu]
'BV': {}
'BW':
  capital: [Gaborone]
'BY':
  names: [Belarusia]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  capital: [Belmopan]
'CA':
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [British Columbia, Quebec, Ontario, Alberta, Manitoba, Saskatchewan, Yukon, Nunavut]
'CC': {}
'CD':
  names: [Republik Demokratik Kongo, RD Kongo, Kongo]
  capital: [Kinshasa]
  cities: [Goma, Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  capital: [Bangui]
'CG':
  names: [Republik Kongo]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  capital: [Bern]
  cities: [Jenewa, Zurich, Basel, Lausanne, Davos, Lugano]
'CI':
  names: [Pantai Gading]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  names: [Chile, Chili]
  capital: [Santiago]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  capital: [Yaoundé]
  cities: [Douala]
'CN':
  names: [China, Cina, RRT, RRC]
  capital: [Beijing]
  cities: [Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou, Xi'an, Zhengzhou,
    Harbin, Urumqi, Lhasa]
  regions: [Uighur, Mongolia Dalam, Xinjiang, Tibet, Sichuan, Hubei, Henan, Hunan, Guangdong, Yunnan,
    Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  capital: [San José]
'CU':
  capital: [Havana]
'CV':
  capital: [Praia]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  capital: [Nicosia]
  cities: [Limassol, Larnaca]
'CZ':
  names: [Republik Ceko, Ceska]
  capital: [Praha]
  cities: [Brno, Ostrava]
'DE':
  capital: [Berlin]
  cities: [Muenchen, München, Munich, Hamburg, Frankfurt, Cologne, Dresden, Stuttgart, Düsseldorf,
    Dortmund, Leipzig, Bonn, Hannover]
  regions: [Bavaria]
  institutions: [Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ': {}
'DK':
  capital: [Kopenhagen]
  cities: [Aarhus, Odense]
'DM':
  capital: [Roseau]
'DO':
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  capital: [Aljir]
'EC':
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  capital: [Kairo]
  cities: [Alexandria, Luxor]
  regions: [Sinai, Suez]
'EH':
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  capital: [Asmara]
'ES':
  capital: [Madrid]
  cities: [Barcelona, Sevilla, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Catalonia, Catalunya, Mallorca, Ibiza, Tenerife, Lanzarote, Gran Canaria]
  institutions: [La Liga, Real Madrid, Barça, PSOE]
'ET':
  names: [Ethiopia]
  capital: [Addis Ababa]
  regions: [Tigray, Amhara, Oromia]
'FI':
  capital: [Helsinki]
  cities: [Tampere, Turku, Espoo]
'FJ':
  capital: [Suva]
'FK':
  capital: [Port Stanley]
'FM':
  capital: [Palikir]
'FO':
  capital: [Tórshavn]
'FR':
  names: [Perancis]
  capital: [Paris]
  cities: [Marseille, Lyon, Nice, Strasbourg, Toulouse, Bordeaux, Lille, Nantes, Montpellier, Rennes,
    Grenoble, Cannes, Calais]
  institutions: [Menara Eiffel, PSG, Paris Saint-Germain, Louvre]
'GA':
  capital: [Libreville]
'GB':
  names: [Inggris, Britania Raya, Britania, Skotlandia, Wales, Irlandia Utara]
  capital: [London]
  cities: [Edinburgh, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds, Bristol,
    Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Chelsea, Arsenal, Tottenham, Downing Street, Westminster, Buckingham, Scotland Yard,
    Premier League, NHS]
'GD':
  capital: [Saint George's]
'GE':
  capital: [Tbilisi]
  cities: [Batumi]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  capital: [Accra]
  cities: [Kumasi]
'GI': {}
'GL':
  capital: [Nuuk]
'GM':
  capital: [Banjul]
'GN':
  capital: [Conakry]
'GP':
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  capital: [Malabo]
'GR':
  capital: [Athena]
'GS':
  capital: [King Edward Point]
'GT':
  capital: [Guatemala City]
'GU':
  capital: [Hagåtña]
'GW':
  capital: [Bissau]
'GY':
  capital: [Georgetown]
'HK':
  names: [Hong Kong, Hongkong]
  cities: [Kowloon]
'HM': {}
'HN':
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  capital: [Zagreb]
  cities: [Dubrovnik]
'HT':
  capital: [Port-au-Prince]
'HU':
  names: [Hongaria]
  capital: [Budapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  names: [RI, NKRI, Tanah Air]
  capital: [Jakarta]
  cities: [DKI, Jabodetabek, Jaksel, Jaktim, Jakbar, Jakut, Jakpus, Medan, Semarang, Makassar, Palembang,
    Yogyakarta, Jogja, Yogya, DIY, Denpasar, Bekasi, Depok, Tangerang, Tangsel, Bogor, Batam, Pekanbaru,
    Padang, Malang, Samarinda, Balikpapan, Banjarmasin, Pontianak, Manado, Jayapura, Ambon, Kupang,
    Mataram, Solo, Surakarta, Cirebon, Serang, Cilegon, Tasikmalaya, Sukabumi, Cianjur, Garut, Karawang,
    Purwakarta, Subang, Indramayu, Sumedang, Cimahi, Tegal, Pekalongan, Brebes, Cilacap, Banyumas,
    Purwokerto, Magelang, Klaten, Boyolali, Sleman, Bantul, Gunungkidul, Kulon Progo, Demak, Jepara,
    Kudus, Pati, Sidoarjo, Gresik, Kediri, Madiun, Blitar, Jember, Banyuwangi, Pasuruan, Probolinggo,
    Mojokerto, Jombang, Lumajang, Bojonegoro, Banda Aceh, Lhokseumawe, Deli Serdang, Bukittinggi,
    Bandar Lampung, Pangkalpinang, Tanjungpinang, Palangka Raya, Tarakan, Palu, Kendari, Mamuju, Morowali,
    Poso, Ternate, Sorong, Manokwari, Merauke, Timika, Wamena, Nabire, Labuan Bajo, Mandalika, IKN,
    Nusantara, Monas, Senayan, Tanjung Priok, Soekarno-Hatta, Borobudur, Surabaya, Bandung]
  regions: [Jawa, Jawa Barat, Jabar, Jawa Tengah, Jateng, Jawa Timur, Jatim, Banten, Sumatera, Sumut,
    Sumbar, Sumsel, Riau, Kepri, Jambi, Bengkulu, Lampung, Bangka Belitung, Kalimantan, Kalbar, Kalteng,
    Kalsel, Kaltim, Kaltara, Sulsel, Sulut, Sulteng, Sultra, Sulbar, Gorontalo, Nusa Tenggara, NTB, NTT,
    Maluku, Papua, Madura, Flores, Sumba, Sumbawa, Natuna, Nias, Halmahera, Raja Ampat, Danau Toba,
    Merapi, Semeru, Bromo, Krakatau, Rinjani, Bali, Sumatra, Sulawesi, Aceh, Lombok]
  institutions: [DPR, DPRD, MPR, DPD, KPK, KPU, Bawaslu, Polri, Kapolri, Polda, Polres, Polsek, Bareskrim,
    TNI, Kejagung, BMKG, BNPB, BPBD, Basarnas, BPJS, BPOM, BPS, OJK, BUMN, APBN, IHSG, Pertamina, PLN,
    KAI, Kemenkes, Kemenag, Kemenkeu, Kemendagri, Kemenhub, Pemprov, Pemkab, Pilkada, PDIP, PDI-P,
    PDI Perjuangan, Golkar, Gerindra, NasDem, PKB, PKS, PPP, MUI, PBNU, Nahdlatul Ulama, Muhammadiyah,
    PSSI, Persib, Persija, Persebaya, Arema, rupiah]
'IE':
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  capital: [Yerusalem]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [IDF, Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  capital: [New Delhi, Delhi]
  cities: [Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Kashmir, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  capital: [Baghdad]
  cities: [Basra, Mosul, Erbil, Kirkuk]
'IR':
  capital: [Tehran, Teheran]
  cities: [Isfahan, Shiraz, Tabriz, Natanz, Qom]
'IS':
  capital: [Reykjavik]
  cities: [Grindavík]
'IT':
  capital: [Rome, Roma]
  cities: [Venesia, Milan, Napoli, Turin, Venice, Palermo, Bologna, Verona, Bergamo, Catania]
  regions: [Sisilia, Lampedusa]
  institutions: [Serie A, Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  capital: [Kingston]
'JO':
  capital: [Amman]
'JP':
  names: [Negeri Sakura]
  capital: [Tokyo]
  cities: [Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  names: [Kirgistan]
  capital: [Bishkek]
'KH':
  capital: [Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  capital: [Tarawa]
'KM':
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  names: [Korut]
  capital: [Pyongyang]
'KR':
  names: [Korsel, Korea]
  capital: [Seoul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  capital: [Kuwait City]
'KY':
  capital: [George Town]
'KZ':
  capital: [Astana]
  cities: [Almaty]
'LA':
  capital: [Vientiane]
'LB':
  names: [Libanon]
  capital: [Beirut]
  cities: [Baalbek]
  institutions: [Hizbullah, Hezbollah]
'LC':
  capital: [Castries]
'LI':
  capital: [Vaduz]
'LK':
  capital: [Colombo]
'LR':
  capital: [Monrovia]
'LS':
  capital: [Maseru]
'LT':
  names: [Lithuania]
  capital: [Vilnius]
  cities: [Kaunas]
'LU': {}
'LV':
  capital: [Riga]
'LY':
  names: [Libia]
  capital: [Tripoli]
  cities: [Misrata, Derna, Tobruk]
'MA':
  capital: [Rabat]
  cities: [Casablanca, Marrakech, Agadir]
'MC':
  cities: [Monte-Carlo]
'MD':
  capital: [Chisinau]
  cities: [Tiraspol]
'ME':
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  capital: [Antananarivo]
'MH':
  capital: [Majuro]
'MK':
  names: [Makedonia]
  capital: [Skopje]
'ML':
  capital: [Bamako]
  cities: [Kidal, Mopti]
'MM':
  names: [Burma, Myanmar]
  capital: [Naypyidaw]
  cities: [Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  capital: [Ulaanbaatar, Ulan Bator]
'MO':
  names: [Makau, Macao, Macau]
'MP':
  capital: [Saipan]
'MQ':
  capital: [Fort-de-France]
'MR':
  capital: [Nouakchott]
'MS': {}
'MT':
  capital: [Valletta]
'MU':
  capital: [Port Louis]
'MV':
  names: [Maldives]
  capital: [Malé]
'MW':
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  capital: [Mexico City]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  names: [Negeri Jiran]
  capital: [Kuala Lumpur]
  cities: [Putrajaya, Johor Bahru, Kuching, Kota Kinabalu, Sepang]
  regions: [Sabah, Selangor, Johor, Melaka, Kedah, Kelantan, Terengganu, Pahang, Sarawak, Penang]
  institutions: [UMNO, ringgit]
'MZ':
  capital: [Maputo]
  regions: [Cabo Delgado]
'NA':
  capital: [Windhoek]
'NC':
  capital: [Nouméa]
'NE':
  capital: [Niamey]
  cities: [Agadez]
'NF':
  capital: [Kingston]
'NG':
  capital: [Abuja]
  cities: [Lagos, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  capital: [Managua]
'NL':
  capital: [Amsterdam]
  cities: [Den Haag, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
'NO':
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  capital: [Kathmandu]
'NR':
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  capital: [Muscat]
'PA':
  capital: [Panama City]
'PE':
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  names: [Papua New Guinea]
  capital: [Port Moresby]
'PH':
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
'PL':
  capital: [Warsawa]
  cities: [Krakow, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  capital: [San Juan]
'PS':
  names: [Palestina]
  capital: [Ramallah]
  cities: [Yerusalem Timur, Betlehem, Khan Younis, Khan Yunis, Rafah, Jenin, Nablus, Hebron, Jabalia,
    Tulkarem, Deir al-Balah]
  regions: [Jalur Gaza, Tepi Barat, Gaza]
  institutions: [Al-Aqsa, Hamas, Fatah]
'PT':
  capital: [Lisbon, Lisabon]
  cities: [Porto, Coimbra]
  regions: [Algarve, Madeira]
  institutions: [Benfica]
'PW':
  capital: [Ngerulmud]
'PY':
  capital: [Asunción]
'QA':
  capital: [Doha]
'RE':
  capital: [Saint-Denis]
'RO':
  capital: [Bukares]
  cities: [Cluj, Timisoara]
'RS':
  capital: [Beograd]
  cities: [Novi Sad]
'RU':
  capital: [Moskow, Moskwa]
  cities: [St. Petersburg, Saint Petersburg, Sochi, Bryansk, Kursk, Belgorod, Rostov, Kazan, Novosibirsk,
    Vladivostok, Kaliningrad, Murmansk, Krasnodar]
  regions: [Siberia, Chechnya, Dagestan]
  institutions: [Kremlin, Gazprom, Rosneft, FSB]
'RW':
  capital: [Kigali]
'SA':
  names: [Saudi]
  capital: [Riyadh]
  cities: [Makkah, Mekkah, Mekah, Madinah, Arafah, Jeddah]
  institutions: [Masjidil Haram, Masjid Nabawi]
'SB':
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  capital: [Khartoum]
  regions: [Darfur]
'SE':
  capital: [Stockholm]
  cities: [Malmö, Uppsala]
'SG': {}
'SH':
  capital: [Jamestown]
'SI':
  capital: [Ljubljana]
'SJ':
  names: [Svalbard]
  capital: [Longyearbyen]
'SK':
  capital: [Bratislava]
  cities: [Košice]
'SL':
  capital: [Freetown]
'SM': {}
'SN':
  capital: [Dakar]
  regions: [Casamance]
'SO':
  capital: [Mogadishu]
  regions: [Somaliland, Puntland]
'SR':
  capital: [Paramaribo]
'SS':
  capital: [Juba]
'ST':
  capital: [São Tomé]
'SV':
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  names: [Syria]
  capital: [Damaskus]
  cities: [Aleppo, Latakia, Homs, Idlib, Raqqa]
'SZ':
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  capital: [N'Djamena]
'TF':
  regions: [Kerguelen]
'TG':
  capital: [Lomé]
'TH':
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  capital: [Dushanbe]
'TK': {}
'TL':
  names: [Timor Timur]
  capital: [Dili]
'TM':
  capital: [Ashgabat]
'TN':
  capital: [Tunis]
  cities: [Sfax]
'TO':
  capital: [Nuku'alofa]
'TR':
  names: [Turkiye]
  capital: [Ankara]
  cities: [Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  capital: [Port of Spain]
'TV':
  capital: [Funafuti]
'TW':
  capital: [Taipei]
  cities: [Kaohsiung]
'TZ':
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  capital: [Kyiv, Kiev]
  cities: [Kharkiv, Kharkov, Kherson, Zaporizhzhia, Bakhmut, Bucha, Avdiivka, Sumy, Chernobyl, Sevastopol,
    Mariupol, Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk, Lviv, Irpin, Poltava]
  regions: [Krimea, Crimea, Donbass, Donbas]
'UG':
  capital: [Kampala]
'UM': {}
'US':
  names: [AS, Amerika, Negeri Paman Sam]
  capital: [Washington]
  cities: [Philadelphia, New Orleans, New York, Los Angeles, Chicago, Houston, San Francisco, Miami,
    Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix, San Diego, Minneapolis,
    Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis, Milwaukee, Orlando,
    Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Carolina Utara, Carolina Selatan, Dakota Utara, Dakota Selatan, California, Georgia, Hawaii,
    Louisiana, New Mexico, North Carolina, South Carolina, North Dakota, South Dakota, Pennsylvania,
    Virginia, West Virginia, Alabama, Alaska, Arizona, Arkansas, Colorado, Connecticut, Delaware, Florida,
    Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Maine, Maryland, Massachusetts, Michigan, Minnesota,
    Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, Ohio, Oklahoma, Oregon,
    Rhode Island, Tennessee, Texas, Utah, Vermont, Washington DC, Wisconsin, Wyoming, Silicon Valley]
  institutions: [Gedung Putih, Pentagon, Wall Street, FBI, CIA, Fed, NASA, NBA, NFL, FDA]
'UY':
  capital: [Montevideo]
'UZ':
  capital: [Tashkent]
'VA':
  names: [Takhta Suci]
'VC':
  capital: [Kingstown]
'VE':
  capital: [Caracas]
  cities: [Maracaibo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  capital: [Hanoi]
  cities: [Ho Chi Minh City, Saigon, Da Nang]
'VU':
  capital: [Port Vila]
'WF':
  capital: [Mata-Utu]
'WS':
  capital: [Apia]
'XK':
  capital: [Pristina]
  cities: [Mitrovica]
'YE':
  capital: [Sanaa]
  cities: [Aden]
  institutions: [Houthi]
'YT':
  capital: [Mamoudzou]
'ZA':
  names: [Afsel]
  capital: [Pretoria]
  cities: [Cape Town, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  capital: [Lusaka]
'ZW':
  capital: [Harare]
  cities: [Bulawayo]
