# Polish seeds. CLDR's name of each country is added when they are loaded.
'AD':
  demonyms: [andorski, Andorczyk, Andorka]
  capital: [Andorra la Vella]
'AE':
  names: [ZEA, Emiraty Arabskie, Emiraty]
  demonyms: [emiracki]
  capital: [Abu Zabi, Abu Dhabi]
  cities: [Dubaj, Szardża]
'AF':
  demonyms: [afgański, Afgańczyk, Afganka]
  capital: [Kabul]
  cities: [Kandahar, Herat, Mazar-i Szarif, Kunduz, Ghazni]
  regions: [Helmand]
  institutions: [talib]
'AG':
  names: [Antigua]
  demonyms: [antiguański]
  capital: [Saint John's]
'AI':
  capital: [The Valley]
'AL':
  demonyms: [albański, Albańczyk, Albanka]
  capital: [Tirana]
  cities: [Durrës]
'AM':
  demonyms: [armeński, ormiański, Ormianin, Ormianka]
  capital: [Erywań]
  cities: [Giumri]
'AO':
  demonyms: [angolski, Angolczyk, Angolka]
  capital: [Luanda]
'AQ':
  demonyms: [antarktyczny]
'AR':
  demonyms: [argentyński, Argentyńczyk, Argentynka]
  capital: [Buenos Aires]
  cities: [Rosario]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [austriacki, Austriak, Austriaczka]
  capital: [Wiedeń, wiedeński]
  cities: [Salzburg, Innsbruck, Graz, Linz, Bischofshofen]
  regions: [Tyrol, Karyntia, Styria]
'AU':
  demonyms: [australijski, Australijczyk, Australijka]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelajda]
  regions: [Queensland, Nowa Południowa Walia, Tasmania]
'AW':
  demonyms: [arubański]
  capital: [Oranjestad]
'AX':
  names: [Alandy]
  demonyms: [alandzki]
  capital: [Mariehamn]
'AZ':
  demonyms: [azerski, azerbejdżański, Azer]
  capital: [Baku]
  regions: [Górski Karabach, Nachiczewan]
'BA':
  names: [Bośnia]
  demonyms: [bośniacki, Bośniak]
  capital: [Sarajewo]
  cities: [Banja Luka, Mostar, Srebrenica]
  regions: [Republika Serbska]
'BB':
  demonyms: [barbadoski]
  capital: [Bridgetown]
'BD':
  demonyms: [bangladeski, Banglijczyk]
  capital: [Dhaka]
'BE':
  demonyms: [belgijski, Belg, Belgijka]
  capital: [Bruksela, brukselski]
  cities: [Antwerpia, Gandawa, Brugia, Liège, Charleroi]
  regions: [Flandria, Walonia, flamandzki]
'BF':
  demonyms: [burkiński]
  capital: [Wagadugu]
'BG':
  demonyms: [bułgarski, Bułgar, Bułgarka]
  capital: [Sofia]
  cities: [Warna, Burgas, Płowdiw]
'BH':
  demonyms: [bahrajński]
  capital: [Manama]
'BI':
  demonyms: [burundyjski, Burundyjczyk, Burundyjka]
  capital: [Gitega]
  cities: [Bużumbura]
'BJ':
  demonyms: [beniński, Benińczyk, Beninka]
  capital: [Porto-Novo]
  cities: [Kotonu]
'BL':
  capital: [Gustavia]
'BM':
  demonyms: [bermudzki]
  capital: [Hamilton]
'BN':
  demonyms: [brunejski]
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [boliwijski, Boliwijczyk, Boliwijka]
  capital: [La Paz, Sucre]
'BQ':
  names: [Bonaire, Sint Eustatius]
  capital: [Kralendijk]
'BR':
  demonyms: [brazylijski, Brazylijczyk, Brazylijka]
  capital: [Brasília]
  cities: [Rio de Janeiro, Rio, São Paulo, Manaus, Porto Alegre]
'BS':
  demonyms: [bahamski]
  capital: [Nassau]
'BT':
  demonyms: [bhutański, Bhutańczyk, Bhutanka]
  capital: [Thimphu]
'BV': {}
'BW':
  demonyms: [botswański, Botswańczyk, Botswanka]
  capital: [Gaborone]
'BY':
  demonyms: [białoruski, Białorusin, Białorusinka]
  capital: [Mińsk]
  cities: [Grodno, Brześć, Homel, Witebsk, Mohylew, Baranowicze, Lida, Bobrujsk]
  regions: [Grodzieńszczyzna, grodzieński, homelski]
'BZ':
  demonyms: [belizeński]
  capital: [Belmopan]
'CA':
  demonyms: [kanadyjski, Kanadyjczyk, Kanadyjka]
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton]
  regions: [Quebec, Ontario, Kolumbia Brytyjska, Alberta, Jukon, Nowa Szkocja]
'CC':
  capital: [West Island]
'CD':
  names: [DR Konga, DRK, Demokratyczna Republika Kongo, Kongo]
  demonyms: [kongijski, Kongijczyk, Kongijka]
  capital: [Kinszasa]
  cities: [Goma]
  regions: [Kiwu]
'CF':
  demonyms: [środkowoafrykański]
  capital: [Bangi]
'CG':
  names: [Republika Konga]
  demonyms: [kongijski]
  capital: [Brazzaville]
'CH':
  demonyms: [szwajcarski, Szwajcar, Szwajcarka]
  capital: [Berno]
  cities: [Genewa, Zurych, Bazylea, Lozanna, Davos, Engelberg]
'CI':
  names: [Wybrzeże Kości Słoniowej]
  demonyms: [iworyjski, Iworyjczyk, Iworyjka]
  capital: [Jamusukro]
  cities: [Abidżan]
'CK':
  capital: [Avarua]
'CL':
  demonyms: [chilijski, Chilijczyk, Chilijka]
  capital: [Santiago]
  cities: [Valparaíso]
'CM':
  demonyms: [kameruński, Kameruńczyk, Kamerunka]
  capital: [Jaunde]
  cities: [Duala]
'CN':
  names: [ChRL, Chińska Republika Ludowa, Państwo Środka]
  demonyms: [chiński, Chińczyk, Chinka]
  capital: [Pekin, pekiński]
  cities: [Szanghaj, Wuhan, Shenzhen, Kanton, Chengdu, Chongqing, Nankin, Tiencin]
  regions: [Tybet, tybetański, Sinciang, Xinjiang, Syczuan, Mongolia Wewnętrzna, Hajnan]
  institutions: [KPCh]
'CO':
  demonyms: [kolumbijski, Kolumbijczyk, Kolumbijka]
  capital: [Bogota]
  cities: [Medellín]
'CR':
  demonyms: [kostarykański, Kostarykańczyk, Kostarykanka]
  capital: [San José]
'CU':
  demonyms: [kubański, Kubańczyk, Kubanka]
  capital: [Hawana]
'CV':
  names: [Wyspy Zielonego Przylądka]
  demonyms: [kabowerdyjski]
  capital: [Praia]
'CW':
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [cypryjski, Cypryjczyk, Cypryjka]
  capital: [Nikozja]
  cities: [Larnaka, Limassol, Pafos]
'CZ':
  names: [Republika Czeska, Czechom, Czechami, Czechach]
  demonyms: [czeski, Czech, Czeszka]
  capital: [Praga, praski]
  cities: [Brno, Ostrawa, Pilzno, Liberec, Ołomuniec, Karlowe Wary, Czeski Cieszyn]
  regions: [Morawy]
'DE':
  names: [RFN, Niemczech]
  demonyms: [niemiecki, Niemiec, Niemka]
  capital: [Berlin, berliński]
  cities: [Monachium, monachijski, Hamburg, Kolonia, Frankfurt, Drezno, Lipsk, Stuttgart, Düsseldorf,
    Dortmund, Brema, Hanower, Norymberga, Bonn, Poczdam, Magdeburg, Ramstein, Oberstdorf, Willingen]
  regions: [Bawaria, bawarski, Saksonia, Brandenburgia, Turyngia, Hesja, Nadrenia, Badenia-Wirtembergia,
    Meklemburgia]
  institutions: [Bundestag, Bundeswehra, Bundesrat, Bundesliga, CDU, CSU, SPD, AfD, Bayern, Borussia,
    Lufthansa]
'DJ':
  demonyms: [dżibutyjski]
'DK':
  demonyms: [duński, Duńczyk, Dunka]
  capital: [Kopenhaga]
  cities: [Aarhus]
  regions: [Bornholm, Jutlandia]
'DM':
  capital: [Roseau]
'DO':
  names: [Republika Dominikańska]
  demonyms: [dominikański]
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  demonyms: [algierski, Algierczyk, Algierka]
  capital: [Algier]
  cities: [Oran]
'EC':
  demonyms: [ekwadorski, Ekwadorczyk, Ekwadorka]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galapagos]
'EE':
  demonyms: [estoński, Estończyk, Estonka]
  capital: [Tallin, Tallinn]
  cities: [Tartu, Narwa]
'EG':
  demonyms: [egipski, Egipcjanin, Egipcjanka]
  capital: [Kair]
  cities: [Aleksandria, Hurghada, Szarm el-Szejk, Marsa Alam, Luksor, Giza]
  regions: [Synaj, Kanał Sueski]
'EH':
  capital: [Al-Ujun]
  institutions: [Polisario]
'ER':
  demonyms: [erytrejski, Erytrejczyk, Erytrejka]
  capital: [Asmara]
'ES':
  demonyms: [hiszpański, Hiszpan, Hiszpanka]
  capital: [Madryt, madrycki]
  cities: [Barcelona, Walencja, Sewilla, Malaga, Bilbao, Saragossa, Alicante, Ceuta, Melilla]
  regions: [Katalonia, kataloński, Katalończyk, Katalonka, Andaluzja, Kraj Basków, Majorka, Ibiza,
    Teneryfa, Wyspy Kanaryjskie, Baleary]
  institutions: [La Liga]
'ET':
  demonyms: [etiopski, Etiopczyk, Etiopka]
  capital: [Addis Abeba]
  regions: [Tigraj]
'FI':
  demonyms: [fiński, Fin, Finka]
  capital: [Helsinki]
  cities: [Tampere, Turku, Lahti, Kuusamo]
  regions: [Laponia]
'FJ':
  demonyms: [fidżyjski, Fidżyjczyk, Fidżyjka]
  capital: [Suva]
'FK':
  names: [Malwiny]
  demonyms: [falklandzki]
  capital: [Port Stanley]
'FM':
  demonyms: [mikronezyjski]
  capital: [Palikir]
'FO':
  demonyms: [farerski, Farerczyk, Farerka]
  capital: [Thorshavn]
'FR':
  demonyms: [francuski, Francuz, Francuzka]
  capital: [Paryż, paryski, paryżanin]
  cities: [Marsylia, Lyon, Nicea, Tuluza, Bordeaux, Strasburg, Lille, Nantes, Cannes, Calais, Wersal,
    Rennes, Grenoble]
  regions: [Korsyka, Normandia, Bretania, Prowansja, Alzacja, Lazurowe Wybrzeże]
  institutions: [Pałac Elizejski, Luwr, wieża Eiffla, PSG]
'GA':
  demonyms: [gaboński, Gabończyk, Gabonka]
  capital: [Libreville]
'GB':
  names: [Zjednoczone Królestwo, Anglia, Brytania, UK, Wyspy Brytyjskie]
  demonyms: [brytyjski, Brytyjczyk, Brytyjka, angielski, Anglik, Angielka]
  capital: [Londyn, londyński]
  cities: [Manchester, Liverpool, Birmingham, Edynburg, Glasgow, Belfast, Cardiff, Oksford, Cambridge,
    Leeds, Bristol, Newcastle, Windsor]
  regions: [Szkocja, szkocki, Szkot, Walia, walijski, Walijczyk, Walijka, Irlandia Północna,
    północnoirlandzki, Kornwalia, Yorkshire]
  institutions: [Downing Street, Pałac Buckingham, Izba Gmin, Izba Lordów, Scotland Yard, Heathrow,
    Premier League, Wimbledon, NHS, torys]
'GD':
  demonyms: [grenadyjski]
  capital: [Saint George's]
'GE':
  demonyms: [gruziński, Gruzin, Gruzinka]
  capital: [Tbilisi]
  cities: [Batumi, Kutaisi]
  regions: [Abchazja, Osetia Południowa]
'GF':
  capital: [Kajenna]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [ghański, Ghańczyk, Ghanka]
  capital: [Akra]
'GI':
  demonyms: [gibraltarski]
'GL':
  demonyms: [grenlandzki, Grenlandczyk]
  capital: [Nuuk]
'GM':
  demonyms: [gambijski, Gambijczyk, Gambijka]
  capital: [Bandżul]
'GN':
  demonyms: [gwinejski, Gwinejczyk, Gwinejka]
  capital: [Konakry]
'GP':
  capital: [Basse-Terre]
'GQ':
  capital: [Malabo]
'GR':
  demonyms: [grecki, Grek, Greczynka]
  capital: [Ateny, ateński]
  cities: [Saloniki, Pireus, Larisa]
  regions: [Kreta, Rodos, Korfu, Lesbos, Santorini, Zakintos, Peloponez]
'GS':
  names: [Georgia Południowa]
  capital: [Grytviken]
'GT':
  demonyms: [gwatemalski, Gwatemalczyk, Gwatemalka]
'GU':
  capital: [Hagåtña]
'GW':
  capital: [Bissau]
'GY':
  demonyms: [gujański]
  capital: [Georgetown]
'HK':
  names: [Hongkong, Hong Kong]
  demonyms: [hongkoński]
'HM': {}
'HN':
  demonyms: [honduraski]
  capital: [Tegucigalpa]
'HR':
  demonyms: [chorwacki, Chorwat, Chorwatka]
  capital: [Zagrzeb]
  cities: [Dubrownik, Split, Zadar, Rijeka]
  regions: [Dalmacja, Istria]
'HT':
  demonyms: [haitański, Haitańczyk, Haitanka]
  capital: [Port-au-Prince]
'HU':
  names: [Węgier, Węgrzech]
  demonyms: [węgierski, Węgrzy, Węgierka]
  capital: [Budapeszt]
  cities: [Debreczyn]
  regions: [Balaton]
  institutions: [Fidesz, forint]
'ID':
  demonyms: [indonezyjski, Indonezyjczyk, Indonezyjka]
  capital: [Dżakarta]
  regions: [Bali, Jawa, Sumatra, Celebes]
'IE':
  demonyms: [irlandzki, Irlandczyk, Irlandka]
  capital: [Dublin]
  cities: [Cork]
'IL':
  demonyms: [izraelski, Izraelczyk, Izraelka]
  capital: [Jerozolima]
  cities: [Tel Awiw, Hajfa, Ejlat, Aszkelon, Sderot]
  institutions: [Kneset, Mosad, Likud]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [indyjski, hinduski, Hindus]
  capital: [Nowe Delhi, New Delhi, Delhi]
  cities: [Bombaj, Mumbaj, Kalkuta, Bangalore]
  regions: [Kaszmir, Goa, Kerala, Gudżarat, Uttar Pradesh]
'IO':
  names: [Czagos, Diego Garcia]
'IQ':
  demonyms: [iracki, Irakijczyk, Irakijka]
  capital: [Bagdad]
  cities: [Mosul, Basra, Irbil, Kirkuk, Karbala]
'IR':
  demonyms: [irański, Irańczyk, Iranka]
  capital: [Teheran]
  cities: [Isfahan, Meszhed, Tebriz, Sziraz, Natanz]
  institutions: [Korpus Strażników Rewolucji]
'IS':
  demonyms: [islandzki, Islandczyk, Islandka]
  capital: [Reykjavik, Rejkiawik]
'IT':
  names: [Włoszech, Italia]
  demonyms: [włoski, Włoch, Włoszka]
  capital: [Rzym, rzymski]
  cities: [Mediolan, Neapol, Turyn, Wenecja, Florencja, Genua, Bolonia, Palermo, Werona, Bergamo, Triest,
    Piza, San Remo]
  regions: [Sycylia, sycylijski, Sardynia, Toskania, Lombardia, Kalabria, Piemont, Apulia, Lampedusa, Etna,
    Dolomity]
  institutions: [Juventus, Serie A, karabinier]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [jamajski, Jamajczyk]
  capital: [Kingston]
'JO':
  demonyms: [jordański, Jordańczyk, Jordanka]
  capital: [Amman]
  cities: [Akaba]
'JP':
  names: [Kraj Kwitnącej Wiśni]
  demonyms: [japoński, Japończyk, Japonka]
  capital: [Tokio, tokijski]
  cities: [Osaka, Kioto, Hiroszima, Nagasaki, Fukushima, Sapporo, Jokohama]
  regions: [Hokkaido, Okinawa, Honsiu]
'KE':
  demonyms: [kenijski, Kenijczyk, Kenijka]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  names: [Kirgizja]
  demonyms: [kirgiski, Kirgiz]
  capital: [Biszkek]
'KH':
  demonyms: [kambodżański, Kambodżańczyk, Kambodżanka]
  capital: [Phnom Penh]
'KI':
  capital: [Tarawa]
'KM':
  demonyms: [komoryjski]
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  names: [KRLD, Korea Płn]
  demonyms: [północnokoreański, Północnokoreańczyk, Północnokoreanka]
  capital: [Pjongjang, Phenian]
'KR':
  names: [Korea Płd, Republika Korei, Korea]
  demonyms: [południowokoreański, koreański, Koreańczyk, Koreanka]
  capital: [Seul]
  cities: [Pusan, Inczon]
'KW':
  demonyms: [kuwejcki, Kuwejtczyk]
'KY':
  capital: [George Town]
'KZ':
  demonyms: [kazachski, kazachstański, Kazach]
  capital: [Astana]
  cities: [Ałmaty, Bajkonur]
'LA':
  demonyms: [laotański, Laotańczyk, Laotanka]
  capital: [Wientian]
'LB':
  demonyms: [libański, Libańczyk, Libanka]
  capital: [Bejrut]
  institutions: [Hezbollah]
'LC':
  capital: [Castries]
'LI':
  demonyms: [liechtensteiński]
  capital: [Vaduz]
'LK':
  demonyms: [lankijski, Lankijczyk, Lankijka]
  capital: [Kolombo]
'LR':
  demonyms: [liberyjski, Liberyjczyk, Liberyjka]
  capital: [Monrovia]
'LS':
  capital: [Maseru]
'LT':
  demonyms: [litewski, Litwin, Litwinka]
  capital: [Wilno, wileński]
  cities: [Kowno, Kłajpeda, Szawle, Możejki]
  regions: [Wileńszczyzna]
'LU':
  demonyms: [luksemburski, Luksemburczyk]
'LV':
  demonyms: [łotewski, Łotysz, Łotyszka]
  capital: [Ryga]
  cities: [Dyneburg, Lipawa]
'LY':
  demonyms: [libijski, Libijczyk, Libijka]
  capital: [Trypolis]
  cities: [Bengazi, Derna]
'MA':
  demonyms: [marokański, Marokańczyk, Marokanka]
  capital: [Rabat]
  cities: [Marrakesz, Casablanca, Agadir, Tanger]
'MC':
  demonyms: [monakijski, Monakijczyk, Monakijka]
  cities: [Monte Carlo]
'MD':
  names: [Mołdowa]
  demonyms: [mołdawski, Mołdawianin, Mołdawianka]
  capital: [Kiszyniów]
  cities: [Tyraspol]
  regions: [Naddniestrze, Gagauzja]
'ME':
  demonyms: [czarnogórski, Czarnogórzec]
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  demonyms: [malgaski]
  capital: [Antananarywa]
'MH':
  capital: [Majuro]
'MK':
  names: [Macedonia]
  demonyms: [macedoński, Macedończyk, Macedonka]
  capital: [Skopje]
'ML':
  demonyms: [malijski, Malijczyk, Malijka]
  capital: [Bamako]
  cities: [Timbuktu]
'MM':
  names: [Mjanma, Birma, Myanmar]
  demonyms: [birmański, Birmańczyk, Birmanka]
  capital: [Naypyidaw]
  cities: [Rangun, Mandalaj]
'MN':
  demonyms: [mongolski, Mongoł]
  capital: [Ułan Bator]
'MO':
  names: [Makau]
'MP':
  capital: [Saipan]
'MQ':
  capital: [Fort-de-France]
'MR':
  demonyms: [mauretański]
  capital: [Nawakszut]
'MS':
  capital: [Brades]
'MT':
  demonyms: [maltański, Maltańczyk, Maltanka]
  capital: [Valletta]
'MU':
  demonyms: [maurytyjski]
  capital: [Port Louis]
'MV':
  demonyms: [malediwski]
  capital: [Malé]
'MW':
  demonyms: [malawijski]
  capital: [Lilongwe]
'MX':
  demonyms: [meksykański, Meksykanin, Meksykanka]
  capital: [Mexico City]
  cities: [Cancún, Tijuana, Acapulco, Guadalajara]
  regions: [Jukatan, Sinaloa]
'MY':
  demonyms: [malezyjski, Malezyjczyk, Malezyjka]
  capital: [Kuala Lumpur]
'MZ':
  demonyms: [mozambicki]
  capital: [Maputo]
'NA':
  demonyms: [namibijski, Namibijczyk, Namibijka]
  capital: [Windhuk]
'NC':
  demonyms: [nowokaledoński]
  capital: [Numea]
'NE':
  demonyms: [nigerski]
  capital: [Niamey]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [nigeryjski, Nigeryjczyk, Nigeryjka]
  capital: [Abudża]
  cities: [Lagos]
  institutions: [Boko Haram]
'NI':
  demonyms: [nikaraguański, Nikaraguańczyk, Nikaraguanka]
  capital: [Managua]
'NL':
  names: [Niderlandy]
  demonyms: [holenderski, niderlandzki, Holender, Holenderka]
  capital: [Amsterdam]
  cities: [Haga, Rotterdam, Utrecht, Eindhoven, Groningen]
  institutions: [Ajax, Feyenoord, Schiphol]
'NO':
  demonyms: [norweski, Norweg, Norweżka]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Tromsø, Lillehammer, Stavanger, Vikersund]
'NP':
  demonyms: [nepalski, Nepalczyk, Nepalka]
  capital: [Katmandu]
'NR':
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [nowozelandzki, Nowozelandczyk, Nowozelandka]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [omański, Omańczyk, Omanka]
  capital: [Maskat]
'PA':
  demonyms: [panamski, Panamczyk, Panamka]
'PE':
  demonyms: [peruwiański, Peruwiańczyk, Peruwianka]
  capital: [Lima]
  cities: [Cuzco, Machu Picchu]
'PF':
  names: [Tahiti]
  capital: [Papeete]
'PG':
  demonyms: [papuaski]
  capital: [Port Moresby]
'PH':
  demonyms: [filipiński, Filipińczyk, Filipinka]
  capital: [Manila]
  regions: [Luzon, Mindanao]
'PK':
  demonyms: [pakistański, Pakistańczyk, Pakistanka]
  capital: [Islamabad]
  cities: [Karaczi, Lahaur, Peszawar]
  regions: [Beludżystan]
'PL':
  names: [RP, Rzeczpospolita Polska, Rzeczypospolitej]
  demonyms: [polski, Polak, Polka, ogólnopolski]
  capital: [Warszawa, warszawski, warszawiak, stołeczny]
  cities: [Kraków, krakowski, Łódź, łódzki, Wrocław, wrocławski, Poznań, poznański, Gdańsk, gdański,
    Szczecin, szczeciński, Bydgoszcz, bydgoski, Lublin, Białystok, Białegostoku, Białymstoku,
    Białymstokiem, białostocki, Katowice, katowicki, Gdynia, gdyński, Sopot, Trójmiasto, Częstochowa,
    częstochowski, Radom, radomski, Toruń, toruński, Rzeszów, rzeszowski, Sosnowiec, Kielce, kielecki,
    Gliwice, Olsztyn, olsztyński, Zabrze, Bielsko-Biała, Bytom, Zielona Góra, Rybnik, Ruda Śląska, Opole,
    Tychy, Gorzów, Elbląg, Płock, Dąbrowa Górnicza, Wałbrzych, Włocławek, Tarnów, Chorzów, Koszalin,
    Kalisz, Legnica, Grudziądz, Jaworzno, Słupsk, Jastrzębie-Zdrój, Nowy Sącz, Nowy Targ, Jelenia Góra,
    Siedlce, Mysłowice, Konin, Piła, Piotrków, Inowrocław, Lubin, Ostrów Wielkopolski, Ostrów Mazowiecka,
    Ostrowiec, Suwałki, Stargard, Gniezno, Głogów, Pabianice, Leszno, Zamość, Łomża, Żory, Pruszków, Ełk,
    Tomaszów, Chełm, Mielec, Kędzierzyn-Koźle, Przemyśl, Stalowa Wola, Tczew, Biała Podlaska, Bełchatów,
    Świdnica, Będzin, Zgierz, Racibórz, Legionowo, Ostrołęka, Wejherowo, Zawiercie, Starachowice,
    Skierniewice, Puławy, Tarnobrzeg, Radomsko, Kołobrzeg, Krosno, Otwock, Piaseczno, Wołomin, Ciechanów,
    Sieradz, Świnoujście, Zakopane, Zakopanego, Zakopanem, Oświęcim, Malbork, Kwidzyn, Sanok, Cieszyn,
    Kłodzko, Augustów, Sandomierz, Mińsk Mazowiecki, Grodzisk, Wadowice, Wieliczka, Hajnówka, Białowieża,
    Karpacz, Szczyrk, Giżycko, Iława, Ostróda, Nysa, Kutno, Dębica, Jasło, Bolesławiec, Zgorzelec, Medyka,
    Dorohusk, Terespol, Korczowa, Trzebinia, Mława, Sochaczew, Wieluń, Dęblin, Milanówek, Łeba, Ustka,
    Władysławowo, Międzyzdroje, Słubice, Gryfino, Pleszew, Wolsztyn, Gostynin, Płońsk, Łowicz, Żyrardów,
    Wyszków, Pułtusk, Garwolin, Grójec, Łuków, Świdnik, Kraśnik, Biłgoraj, Hrubieszów, Włodawa, Przeworsk,
    Łańcut, Gorlice, Limanowa, Bochnia, Myślenice, Chrzanów, Olkusz, Żywiec, Pszczyna, Mikołów,
    Tarnowskie Góry, Wodzisław, Lubliniec, Kluczbork, Oława, Oleśnica, Dzierżoniów, Polkowice, Żagań,
    Nowa Sól, Świebodzin, Kostrzyn, Goleniów, Szczecinek, Wałcz, Lębork, Chojnice, Kościerzyna, Kartuzy,
    Starogard, Rumia, Brodnica, Szczytno, Kętrzyn, Mrągowo, Braniewo, Sokółka, Września, Krotoszyn,
    Jarocin, Zduńska Wola, Opoczno, Skarżysko-Kamienna, Szklarska Poręba, Wawer, Bobrowniki, Mokotów,
    Ursynów, Żoliborz, Białołęka, Bemowo, Targówek, Wilanów, Ursus, Bielany, Praga-Południe, Praga-Północ,
    Nowa Huta]
  regions: [Mazowsze, mazowiecki, Małopolska, małopolski, Wielkopolska, wielkopolski, Śląsk, śląski,
    dolnośląski, Pomorze, pomorski, zachodniopomorski, Podkarpacie, podkarpacki, Podlasie, podlaski,
    Lubelszczyzna, lubelski, lubuski, Opolszczyzna, opolski, świętokrzyski, warmińsko-mazurski,
    kujawsko-pomorski, Warmia, Mazury, Kujawy, Kaszuby, Podhale, Tatry, tatrzański, Bieszczady, Karkonosze,
    Beskidy, Beskid, Sudety, Kasprowy Wierch, Morskie Oko, Suwalszczyzna, Wisła, Mierzeja Wiślana,
    Puszcza Białowieska]
  institutions: [Sejm, sejmowy, sejmik, PiS, Prawo i Sprawiedliwość, Platforma Obywatelska,
    Koalicja Obywatelska, PSL, Konfederacja, Solidarna Polska, Suwerenna Polska, Zjednoczona Prawica,
    Trzecia Droga, Nowa Lewica, NBP, RPP, ZUS, KRUS, NFZ, GUS, NIK, CBA, CBŚP, ABW, IPN, KRS, KRRiT, KNF,
    UOKiK, RPO, MSWiA, MEiN, KPRM, BBN, RCB, IMGW, GDDKiA, TOPR, GOPR, NCBR, NCBiR, KPO, CPK, PKP, PKW,
    PZPN, PGE, PGNiG, KGHM, PZU, PKO, GPW, TVP, WOŚP, Orlen, sanepid, wojewoda, województwo, powiat,
    Trybunał Konstytucyjny, Wawel, Jasna Góra, Okęcie, Ekstraklasa, Legia, Lotto]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  names: [Puerto Rico]
  demonyms: [portorykański, Portorykańczyk, Portorykanka]
  capital: [San Juan]
'PS':
  names: [Palestyna, Autonomia Palestyńska]
  demonyms: [palestyński, Palestyńczyk, Palestynka]
  capital: [Ramallah]
  cities: [Gaza, Rafah, Chan Junus, Dżenin, Nablus, Hebron, Betlejem, Jerycho]
  regions: [Strefa Gazy, Zachodni Brzeg]
  institutions: [Hamas, Fatah]
'PT':
  demonyms: [portugalski, Portugalczyk, Portugalka]
  capital: [Lizbona]
  cities: [Porto, Fatima]
  regions: [Madera, Azory, Algarve]
  institutions: [Benfica]
'PW':
  capital: [Ngerulmud]
'PY':
  demonyms: [paragwajski, Paragwajczyk, Paragwajka]
  capital: [Asunción]
'QA':
  demonyms: [katarski, Katarczyk, Katarka]
  capital: [Doha, Ad-Dauha]
'RE':
  capital: [Saint-Denis]
'RO':
  demonyms: [rumuński, Rumun, Rumunka]
  capital: [Bukareszt]
  cities: [Konstanca, Kluż, Timișoara]
  regions: [Siedmiogród, Transylwania]
'RS':
  demonyms: [serbski, Serb, Serbka]
  capital: [Belgrad]
  cities: [Nowy Sad]
  regions: [Wojwodina]
'RU':
  names: [Federacja Rosyjska]
  demonyms: [rosyjski, Rosjanin, Rosjanka]
  capital: [Moskwa, moskiewski]
  cities: [Petersburg, Sankt Petersburg, Kaliningrad, Królewiec, Soczi, Kazań, Jekaterynburg, Nowosybirsk,
    Władywostok, Wołgograd, Rostów, Biełgorod, Kursk, Briańsk, Woroneż, Smoleńsk, Murmańsk, Krasnodar,
    Niżny Nowogród, Psków, Riazań, Irkuck, Krasnojarsk, Czelabińsk, Noworosyjsk]
  regions: [Syberia, syberyjski, Czeczenia, czeczeński, Dagestan, Kamczatka, Ural, Jakucja, Buriacja,
    Tatarstan, Sachalin, kaliningradzki, biełgorodzki, obwód kurski, briański, obwód królewiecki]
  institutions: [Kreml, kremlowski, Duma Państwowa, FSB, GRU, Gazprom, Rosnieft, Rosatom, Roskosmos,
    Grupa Wagnera, wagnerowiec]
'RW':
  demonyms: [rwandyjski, Rwandyjczyk, Rwandyjka]
  capital: [Kigali]
'SA':
  demonyms: [saudyjski, Saudyjczyk, Saudyjka]
  capital: [Rijad]
  cities: [Dżudda, Dżedda, Mekka, Medyna]
'SB':
  capital: [Honiara]
'SC':
  demonyms: [seszelski]
'SD':
  demonyms: [sudański, Sudańczyk, Sudanka]
  capital: [Chartum]
  cities: [Port Sudan]
  regions: [Darfur]
'SE':
  demonyms: [szwedzki, Szwed, Szwedka]
  capital: [Sztokholm]
  cities: [Göteborg, Malmö, Uppsala, Karlskrona]
  regions: [Gotlandia]
  institutions: [Riksdag]
'SG':
  demonyms: [singapurski, Singapurczyk, Singapurka]
'SH':
  names: [Tristan da Cunha, Wyspa Wniebowstąpienia]
  capital: [Jamestown]
'SI':
  demonyms: [słoweński, Słoweniec, Słowenka]
  capital: [Lublana]
  cities: [Planica, Maribor]
'SJ':
  names: [Svalbard, Spitsbergen]
  capital: [Longyearbyen]
'SK':
  demonyms: [słowacki, Słowak, Słowaczka]
  capital: [Bratysława]
  cities: [Koszyce, Żylina, Poprad, Preszów]
'SL':
  capital: [Freetown]
'SM':
  demonyms: [sanmaryński]
'SN':
  demonyms: [senegalski, Senegalczyk, Senegalka]
  capital: [Dakar]
'SO':
  demonyms: [somalijski, Somalijczyk, Somalijka]
  capital: [Mogadiszu]
  regions: [Somaliland]
'SR':
  demonyms: [surinamski]
  capital: [Paramaribo]
'SS':
  demonyms: [południowosudański]
  capital: [Dżuba]
'ST':
  capital: [São Tomé]
'SV':
  demonyms: [salwadorski, Salwadorczyk, Salwadorka]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [syryjski, Syryjczyk, Syryjka]
  capital: [Damaszek]
  cities: [Aleppo, Idlib, Homs, Latakia, Rakka, Palmira]
'SZ':
  names: [Suazi]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [czadyjski]
  capital: [Ndżamena]
'TF':
  names: [Wyspy Kerguelena]
'TG':
  demonyms: [togijski, Togijczyk, Togijka]
  capital: [Lomé]
'TH':
  demonyms: [tajski, tajlandzki, Tajlandczyk, Tajka]
  capital: [Bangkok]
  cities: [Pattaya]
  regions: [Phuket]
'TJ':
  demonyms: [tadżycki, Tadżyk]
  capital: [Duszanbe]
'TK': {}
'TL':
  demonyms: [timorski]
  capital: [Dili]
'TM':
  demonyms: [turkmeński, Turkmen]
  capital: [Aszchabad]
'TN':
  demonyms: [tunezyjski, Tunezyjczyk, Tunezyjka]
  capital: [Tunis]
  cities: [Safakis]
  regions: [Dżerba]
'TO':
  demonyms: [tongijski]
  capital: [Nukualofa]
'TR':
  demonyms: [turecki, Turek, Turczynka]
  capital: [Ankara]
  cities: [Stambuł, Izmir, Antalya, Alanya, Bodrum, Gaziantep, Kahramanmaraş, Adana, Antakya, Antiochia,
    Diyarbakır, Malatya]
  regions: [Hatay, Anatolia, Kapadocja, Bosfor]
  institutions: [Galatasaray, Fenerbahçe]
'TT':
  names: [Trynidad]
  demonyms: [trynidadzki]
  capital: [Port-of-Spain]
'TV':
  capital: [Funafuti]
'TW':
  demonyms: [tajwański, Tajwańczyk, Tajwanka]
  capital: [Tajpej]
  cities: [Kaohsiung]
'TZ':
  demonyms: [tanzański, Tanzańczyk, Tanzanka]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar, Kilimandżaro]
'UA':
  demonyms: [ukraiński, Ukrainiec, Ukrainka]
  capital: [Kijów, kijowski]
  cities: [Lwów, Charków, Odessa, Dniepr, Dnipro, Donieck, Ługańsk, Zaporoże, Mariupol, Chersoń, Mikołajów,
    Krzywy Róg, Czernihów, Połtawa, Winnica, Żytomierz, Łuck, Tarnopol, Iwano-Frankiwsk, Użhorod,
    Kramatorsk, Słowiańsk, Bachmut, Sołedar, Wuhłedar, Awdijiwka, Pokrowsk, Kupiańsk, Kreminna,
    Siewierodonieck, Melitopol, Berdiańsk, Bucza, Irpień, Izium, Czarnobyl, Sewastopol, Symferopol,
    Enerhodar]
  regions: [Donbas, Krym, krymski, Wołyń, Zakarpacie, lwowski, charkowski, odeski, doniecki, ługański,
    zaporoski, chersoński, dniepropietrowski, sumski, czernihowski, mikołajowski]
  institutions: [SBU, Ukrenerho, Naftohaz, hrywna]
'UG':
  demonyms: [ugandyjski, Ugandyjczyk, Ugandyjka]
  capital: [Kampala]
'UM':
  names: [Midway]
'US':
  names: [USA, Stany Zjednoczone Ameryki, Ameryka]
  demonyms: [amerykański, Amerykanin, Amerykanka]
  capital: [Waszyngton, waszyngtoński]
  cities: [Nowy Jork, nowojorski, Los Angeles, Chicago, San Francisco, Boston, Miami, Houston, Dallas,
    Seattle, Detroit, Filadelfia, Atlanta, Las Vegas, Nowy Orlean, San Diego, Baltimore, Denver, Memphis,
    Nashville, Minneapolis, Manhattan, Brooklyn, Hollywood]
  regions: [Alabama, Alaska, Arizona, Arkansas, Connecticut, Dakota Północna, Dakota Południowa, Delaware,
    Floryda, Georgia, Hawaje, Idaho, Illinois, Indiana, Iowa, Kalifornia, kalifornijski, Kansas,
    Karolina Północna, Karolina Południowa, Kentucky, Kolorado, Luizjana, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Missisipi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    Nowy Meksyk, Ohio, Oklahoma, Oregon, Pensylwania, Rhode Island, Teksas, Tennessee, Utah, Vermont,
    Wirginia, Wisconsin, Wyoming, Dolina Krzemowa, Nowa Anglia]
  institutions: [Biały Dom, Pentagon, Departament Stanu, Kapitol, Kongres, kongresmen, Izba Reprezentantów,
    Partia Republikańska, FBI, CIA, NASA, Fed, Rezerwa Federalna, Wall Street, NBA, NFL]
'UY':
  demonyms: [urugwajski, Urugwajczyk, Urugwajka]
  capital: [Montevideo]
'UZ':
  demonyms: [uzbecki, Uzbek]
  capital: [Taszkent]
  cities: [Samarkanda]
'VA':
  names: [Stolica Apostolska]
  demonyms: [watykański]
'VC':
  capital: [Kingstown]
'VE':
  demonyms: [wenezuelski, Wenezuelczyk, Wenezuelka]
  capital: [Caracas]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  demonyms: [wietnamski, Wietnamczyk, Wietnamka]
  capital: [Hanoi]
  cities: [Ho Chi Minh, Sajgon]
'VU':
  capital: [Port Vila]
'WF':
  capital: [Mata-Utu]
'WS':
  demonyms: [samoański, Samoańczyk, Samoanka]
  capital: [Apia]
'XK':
  demonyms: [kosowski, Kosowianin]
  capital: [Prisztina]
  cities: [Mitrowica]
'YE':
  demonyms: [jemeński, Jemeńczyk, Jemenka]
  capital: [Sana]
  cities: [Aden, Hudajda]
  institutions: [Huti]
'YT':
  capital: [Mamoudzou]
'ZA':
  names: [RPA, Afryka Południowa]
  demonyms: [południowoafrykański]
  capital: [Pretoria]
  cities: [Kapsztad, Johannesburg, Durban]
'ZM':
  demonyms: [zambijski, Zambijczyk, Zambijka]
  capital: [Lusaka]
'ZW':
  demonyms: [zimbabweński]
  capital: [Harare]
