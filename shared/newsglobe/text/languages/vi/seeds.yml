# Vietnamese seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  capital: [Andorra la Vella]
'AE':
  names: [UAE, Các Tiểu vương quốc Arab Thống nhất]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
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
  names: [Ác-hen-ti-na]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  names: [nước Áo]
  capital: [Vienna]
  cities: [Salzburg, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  names: [Australia, Ô-xtrây-li-a]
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
  capital: [Brussels]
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
  capital: [Bandar Seri Begawan]
'BO':
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  capital: [Kralendijk]
  regions: [Bonaire, Sint Eustatius]
'BR':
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
  names: [Cộng hòa Dân chủ Congo, CHDC Congo, Congo]
  capital: [Kinshasa]
  cities: [Goma, Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  capital: [Bangui]
'CG':
  names: [Cộng hòa Congo]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  names: [Thụy Sỹ, Thuỵ Sĩ, Thuỵ Sỹ]
  capital: [Bern]
  cities: [Geneva, Zurich, Basel, Lausanne, Davos, Lugano]
'CI':
  names: [Bờ Biển Ngà]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  capital: [Santiago]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  capital: [Yaoundé]
  cities: [Douala]
'CN':
  names: [TQ, Trung Hoa, Hoa lục]
  capital: [Bắc Kinh]
  cities: [Thượng Hải, Vũ Hán, Thâm Quyến, Quảng Châu, Thành Đô, Trùng Khánh, Thiên Tân, Hàng Châu,
    Nam Kinh, Tây An, Trịnh Châu, Côn Minh, Nam Ninh, Cáp Nhĩ Tân, Shanghai, Wuhan, Shenzhen, Guangzhou,
    Chengdu, Chongqing, Tianjin, Hangzhou, Xi'an, Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [Tân Cương, Tây Tạng, Nội Mông, Nội Mông Cổ, Tứ Xuyên, Hồ Bắc, Hồ Nam, Quảng Đông, Quảng Tây,
    Vân Nam, Hải Nam, Phúc Kiến, Chiết Giang, Giang Tô, Giang Tây, Sơn Đông, Thiểm Tây, Cam Túc, Quý Châu,
    An Huy, Liêu Ninh, Hắc Long Giang, Xinjiang, Tibet, Sichuan, Hubei, Henan, Hunan, Guangdong, Yunnan,
    Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Thiên An Môn, nhân dân tệ, Tiananmen]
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
  names: [Cyprus]
  capital: [Nicosia]
  cities: [Limassol, Larnaca]
'CZ':
  names: [Czech, Cộng hòa Séc]
  capital: [Praha, Prague]
  cities: [Brno, Ostrava]
'DE':
  names: [nước Đức, CHLB Đức, Thủ tướng Đức]
  capital: [Berlin]
  cities: [Munich, Hamburg, Frankfurt, Cologne, Dresden, Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn,
    Hannover]
  regions: [Bavaria]
  institutions: [Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ': {}
'DK':
  capital: [Copenhagen]
  cities: [Aarhus, Odense]
'DM':
  capital: [Roseau]
'DO':
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  capital: [Algiers]
'EC':
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  capital: [Cairo]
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
  names: [nước Pháp]
  capital: [Paris]
  cities: [Marseille, Lyon, Nice, Strasbourg, Toulouse, Bordeaux, Lille, Nantes, Montpellier, Rennes,
    Grenoble, Cannes, Calais]
  institutions: [Điện Elysee, Tháp Eiffel, PSG, Paris Saint-Germain, Louvre]
'GA':
  capital: [Libreville]
'GB':
  names: [Anh, nước Anh, Anh Quốc, Thủ tướng Anh, Hoàng gia Anh, Ngoại trưởng Anh, Chính phủ Anh,
    Scotland, Xứ Wales, Bắc Ireland]
  capital: [London]
  cities: [Edinburgh, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds, Bristol,
    Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Ngoại hạng Anh, Chelsea, Arsenal, Tottenham, Downing Street, Westminster, Buckingham,
    Scotland Yard, Premier League, NHS]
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
  capital: [Athens]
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
  names: [Hồng Kông, Hong Kong, Hongkong]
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
  capital: [Budapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  names: [In-đô-nê-xi-a]
  capital: [Jakarta]
  cities: [Surabaya, Bandung]
  regions: [Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  capital: [Jerusalem]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  names: [Ấn]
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
  names: [Ý, Italia, nước Ý]
  capital: [Rome, Roma]
  cities: [Milan, Napoli, Turin, Venice, Palermo, Bologna, Verona, Bergamo, Catania]
  regions: [Lampedusa]
  institutions: [Serie A, Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  capital: [Kingston]
'JO':
  capital: [Amman]
'JP':
  names: [Nhật]
  capital: [Tokyo]
  cities: [Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  capital: [Bishkek]
'KH':
  names: [Cambodia]
  capital: [Phnom Penh]
  cities: [Sihanoukville, Preah Vihear, Bavet, Siem Reap, Angkor]
'KI':
  capital: [Tarawa]
'KM':
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  names: [Bắc Triều Tiên, Bắc Hàn, CHDCND Triều Tiên]
  capital: [Bình Nhưỡng]
'KR':
  names: [Hàn, Nam Hàn, Nam Triều Tiên]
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
  capital: [Viêng Chăn, Vientiane]
  cities: [Luang Prabang, Savannakhet, Champasak]
'LB':
  names: [Lebanon, Liban]
  capital: [Beirut]
  cities: [Baalbek]
  institutions: [Hezbollah]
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
  capital: [Tripoli]
  cities: [Misrata, Derna, Tobruk]
'MA':
  names: [Morocco, Maroc]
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
  capital: [Skopje]
'ML':
  capital: [Bamako]
  cities: [Kidal, Mopti]
'MM':
  names: [Miến Điện, Myanmar]
  capital: [Naypyidaw]
  cities: [Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  capital: [Ulaanbaatar, Ulan Bator]
'MO':
  names: [Ma Cao, Macao, Macau]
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
  capital: [Malé]
'MW':
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  capital: [Mexico City]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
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
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  capital: [Managua]
'NL':
  capital: [Amsterdam]
  cities: [La Haye, The Hague, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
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
  names: [Tân Tây Lan]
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
  capital: [Port Moresby]
'PH':
  names: [Philippin, Phi Luật Tân]
  capital: [Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
'PL':
  capital: [Warsaw]
  cities: [Krakow, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  capital: [San Juan]
'PS':
  names: [Palestine]
  capital: [Ramallah]
  cities: [Khan Younis, Khan Yunis, Rafah, Jenin, Nablus, Hebron, Jabalia, Tulkarem, Deir al-Balah]
  regions: [Dải Gaza, Bờ Tây, Gaza]
  institutions: [Hamas, Fatah]
'PT':
  capital: [Lisbon]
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
  capital: [Bucharest]
  cities: [Cluj, Timisoara]
'RS':
  capital: [Belgrade]
  cities: [Novi Sad]
'RU':
  names: [Liên bang Nga, LB Nga]
  capital: [Moskva, Moscow, Matxcơva, Mát-xcơ-va]
  cities: [St. Petersburg, Saint Petersburg, Sochi, Bryansk, Kursk, Belgorod, Rostov, Kazan, Novosibirsk,
    Vladivostok, Kaliningrad, Murmansk, Krasnodar]
  regions: [Siberia, Chechnya, Dagestan]
  institutions: [Điện Kremlin, Kremlin, Gazprom, Rosneft, FSB]
'RW':
  capital: [Kigali]
'SA':
  names: [Saudi Arabia, Arab Saudi, Ả Rập Saudi]
  capital: [Riyadh]
  cities: [Mecca, Jeddah]
'SB':
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  capital: [Khartoum]
  regions: [Darfur]
'SE':
  names: [Thuỵ Điển]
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
  capital: [Damascus]
  cities: [Aleppo, Latakia, Homs, Idlib, Hama, Raqqa]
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
  names: [Thái]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  capital: [Dushanbe]
'TK': {}
'TL':
  names: [Đông Timor]
  capital: [Dili]
'TM':
  capital: [Ashgabat]
'TN':
  capital: [Tunis]
  cities: [Sfax]
'TO':
  capital: [Nuku'alofa]
'TR':
  capital: [Ankara]
  cities: [Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  capital: [Port of Spain]
'TV':
  capital: [Funafuti]
'TW':
  capital: [Đài Bắc]
  cities: [Cao Hùng, Đài Trung, Đài Nam, Hoa Liên, Kaohsiung]
'TZ':
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  names: [Ukraine, Ucraina]
  capital: [Kyiv, Kiev]
  cities: [Kharkiv, Kharkov, Kherson, Zaporizhzhia, Bakhmut, Bucha, Avdiivka, Sumy, Chernobyl, Sevastopol,
    Mariupol, Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk, Lviv, Irpin, Poltava]
  regions: [Crimea, Donbass, Donbas]
'UG':
  capital: [Kampala]
'UM': {}
'US':
  names: [Mỹ, Hoa Kì, nước Mỹ]
  capital: [Washington]
  cities: [Philadelphia, New Orleans, New York, Los Angeles, Chicago, Houston, San Francisco, Miami,
    Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix, San Diego, Minneapolis,
    Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis, Milwaukee, Orlando,
    Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Bắc Carolina, Nam Carolina, Bắc Dakota, Nam Dakota, Thung lũng Silicon, California, Georgia,
    Hawaii, Louisiana, New Mexico, North Carolina, South Carolina, North Dakota, South Dakota,
    Pennsylvania, Virginia, West Virginia, Alabama, Alaska, Arizona, Arkansas, Colorado, Connecticut,
    Delaware, Florida, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    Ohio, Oklahoma, Oregon, Rhode Island, Tennessee, Texas, Utah, Vermont, Washington DC, Wisconsin,
    Wyoming, Silicon Valley]
  institutions: [Nhà Trắng, Lầu Năm Góc, Phố Wall, Điện Capitol, Cục Dự trữ Liên bang, Pentagon,
    Wall Street, FBI, CIA, Fed, NASA, NBA, NFL, FDA]
'UY':
  capital: [Montevideo]
'UZ':
  capital: [Tashkent]
'VA':
  names: [Vatican, Tòa Thánh, Toà Thánh]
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
  names: [VN]
  demonyms: [Việt]
  capital: [Hà Nội]
  cities: [TP HCM, TP.HCM, HCM, TP Hồ Chí Minh, Thành phố Hồ Chí Minh, Sài Gòn, Hải Phòng, Đà Nẵng,
    Cần Thơ, Huế, Nha Trang, Đà Lạt, Vũng Tàu, Biên Hòa, Biên Hoà, Thủ Đức, Hạ Long, Hội An, Quy Nhơn,
    Buôn Ma Thuột, Pleiku, Phan Thiết, Phú Quốc, Côn Đảo, Sa Pa, Móng Cái, Mỹ Tho, Long Xuyên, Rạch Giá,
    Thủ Dầu Một, Việt Trì, Sầm Sơn, Vinh, Hoàn Kiếm, Ba Đình, Cầu Giấy, Đống Đa, Hà Đông, Long Biên,
    Mỹ Đình, Hoài Đức, Đông Anh, Gò Vấp, Bình Thạnh, Tân Bình, Bình Chánh, Củ Chi, Hóc Môn, Cần Giờ,
    Thủ Thiêm, Tân Sơn Nhất, Nội Bài, Long Thành, Saigon, Da Nang]
  regions: [An Giang, Bà Rịa, Bạc Liêu, Bắc Giang, Bắc Kạn, Bắc Ninh, Bến Tre, Bình Dương, Bình Định,
    Bình Phước, Bình Thuận, Cà Mau, Cao Bằng, Đắk Lắk, Đắk Nông, Điện Biên, Đồng Nai, Đồng Tháp, Gia Lai,
    Hà Giang, Hà Nam, Hà Tĩnh, Hải Dương, Hậu Giang, Hòa Bình, Hoà Bình, Hưng Yên, Khánh Hòa, Khánh Hoà,
    Kiên Giang, Kon Tum, Lai Châu, Lâm Đồng, Lạng Sơn, Lào Cai, Long An, Nam Định, Nghệ An, Ninh Bình,
    Ninh Thuận, Phú Thọ, Phú Yên, Quảng Bình, Quảng Nam, Quảng Ngãi, Quảng Ninh, Quảng Trị, Sóc Trăng,
    Sơn La, Tây Ninh, Thái Bình, Thái Nguyên, Thanh Hóa, Thanh Hoá, Thừa Thiên, Tiền Giang, Trà Vinh,
    Tuyên Quang, Vĩnh Long, Vĩnh Phúc, Yên Bái, Tây Nguyên, Bắc Bộ, Trung Bộ, Nam Bộ,
    Đồng bằng sông Cửu Long, ĐBSCL]
  institutions: [UBND, HĐND, TAND, VKSND, CSGT, BHXH, MTTQ, Mặt trận Tổ quốc, EVN, Petrovietnam,
    Vietnam Airlines, Vietcombank, VN-Index, V-League, VFF]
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
  capital: [Pretoria]
  cities: [Cape Town, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  capital: [Lusaka]
'ZW':
  capital: [Harare]
  cities: [Bulawayo]
