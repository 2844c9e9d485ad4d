# Dutch seeds. CLDR's name for each country is added at run time; language.yml makes the other forms.
'AD':
  demonyms: [Andorrees]
  capital: [Andorra la Vella]
'AE':
  names: [VAE, Emiraten]
  demonyms: [Emiratisch]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah]
'AF':
  demonyms: [Afghaans, Afghaan]
  capital: [Kaboel, Kabul]
  cities: [Uruzgan, Kandahar, Herat, Kunduz, Jalalabad, Mazar-i-Sharif, Bagram]
  regions: [Helmand, Panjshir, Nangarhar]
  institutions: [Taliban]
'AG':
  capital: [Saint John's]
  regions: [Barbuda]
'AI':
  capital: [The Valley]
'AL':
  demonyms: [Albanees, Albanezen]
  capital: [Tirana]
  cities: [Durrës]
'AM':
  demonyms: [Armeens, Armeniër]
  capital: [Jerevan]
  cities: [Gyumri]
'AO':
  demonyms: [Angolees]
  capital: [Luanda]
  cities: [Benguela, Huambo]
  regions: [Cabinda]
'AQ': {}
'AR':
  demonyms: [Argentijns, Argentijn]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, Mar del Plata, Ushuaia, Bariloche]
  institutions: [Casa Rosada, Boca Juniors, River Plate]
'AS':
  capital: [Pago Pago]
'AT':
  demonyms: [Oostenrijks, Oostenrijker]
  capital: [Wenen]
  cities: [Salzburg, Graz, Linz, Innsbruck, Klagenfurt, Kitzbühel]
  regions: [Tirol, Karinthië]
  institutions: [FPÖ, ÖVP, SPÖ]
'AU':
  demonyms: [Australisch, Australiër]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart]
  regions: [Nieuw-Zuid-Wales, New South Wales, Tasmanië, Queensland]
'AW':
  demonyms: [Arubaans, Arubaan]
  capital: [Oranjestad]
'AX':
  capital: [Mariehamn]
'AZ':
  demonyms: [Azerbeidzjaans]
  capital: [Bakoe]
  regions: [Nagorno-Karabach, Karabakh]
'BA':
  names: [Bosnië, Bosnië-Herzegovina]
  demonyms: [Bosnisch, Bosniër]
  capital: [Sarajevo]
  cities: [Srebrenica, Mostar, Banja Luka]
  regions: [Republika Srpska]
'BB':
  demonyms: [Barbadaans]
  capital: [Bridgetown]
'BD':
  demonyms: [Bengaals, Bengalees]
  capital: [Dhaka]
  cities: [Chittagong, Cox's Bazar]
'BE':
  demonyms: [Belgisch, Belg]
  capital: [Brussel]
  cities: [Brusselaar, Antwerpen, Antwerps, Antwerpenaar, Gent, Brugge, Brugs, Leuven, Mechelen, Aalst,
    Hasselt, Kortrijk, Oostende, Genk, Sint-Niklaas, Roeselare, Turnhout, Dendermonde, Lokeren, Beveren,
    Vilvoorde, Ieper, Waregem, Geel, Lier, Tienen, Tongeren, Sint-Truiden, Lommel, Ninove, Oudenaarde,
    Knokke, Blankenberge, Zeebrugge, Luik, Schaarbeek, Elsene, Ukkel, Borgerhout, Deurne, Doornik, Aarlen,
    Charleroi, Molenbeek, Anderlecht, Zaventem]
  regions: [Vlaanderen, Vlaams, Vlaming, Wallonië, Waals, West-Vlaanderen, Oost-Vlaanderen,
    Vlaams-Brabant, Waals-Brabant, Limburg, Henegouwen, Ardennen, Kempen, Waasland, Westhoek]
  institutions: [N-VA, Vlaams Belang, CD&V, Open Vld, PVDA, NMBS, De Lijn, MIVB, OCMW, VDAB, Wetstraat,
    Rode Duivels]
'BF':
  demonyms: [Burkinees]
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso]
'BG':
  demonyms: [Bulgaars, Bulgaar]
  capital: [Sofia]
  cities: [Plovdiv, Varna]
'BH':
  demonyms: [Bahreins]
  capital: [Manama]
'BI':
  demonyms: [Burundees]
  capital: [Gitega]
  cities: [Bujumbura]
'BJ':
  demonyms: [Benins]
  capital: [Porto-Novo]
  cities: [Cotonou]
'BL':
  capital: [Gustavia]
'BM':
  capital: [Hamilton]
'BN':
  capital: [Bandar Seri Begawan]
'BO':
  demonyms: [Boliviaans, Boliviaan]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, Santa Cruz de la Sierra]
'BQ':
  demonyms: [Bonairiaans]
  capital: [Kralendijk]
  regions: [Saba, Sint-Eustatius, Bonaire]
'BR':
  demonyms: [Braziliaans, Braziliaan]
  capital: [Brasilia]
  cities: [São Paulo, Rio de Janeiro, Belo Horizonte, Porto Alegre, Recife, Manaus, Curitiba, Belém]
  regions: [Minas Gerais, Rio Grande do Sul, Mato Grosso]
  institutions: [Petrobras]
'BS':
  demonyms: [Bahamaans]
  capital: [Nassau]
'BT':
  demonyms: [Bhutaans]
  capital: [Thimphu]
'BV': {}
'BW':
  demonyms: [Botswaans]
  capital: [Gaborone]
'BY':
  names: [Wit-Rusland]
  demonyms: [Belarussisch, Wit-Russisch, Wit-Rus]
  capital: [Minsk]
  cities: [Gomel, Grodno]
'BZ':
  capital: [Belmopan]
'CA':
  demonyms: [Canadees, Canadezen]
  capital: [Ottawa]
  cities: [Toronto, Montreal, Vancouver, Calgary, Edmonton, Winnipeg, Halifax]
  regions: [Brits-Columbia, Quebec, Ontario, Alberta, Manitoba, Saskatchewan, Yukon, Nunavut]
'CC': {}
'CD':
  names: [Congo, Democratische Republiek Congo, DR Congo]
  demonyms: [Congolees, Congolezen]
  capital: [Kinshasa]
  cities: [Goma, Bukavu, Lubumbashi, Kisangani]
  regions: [Kivu, Ituri, Katanga]
'CF':
  demonyms: [Centraal-Afrikaans]
  capital: [Bangui]
'CG':
  names: [Republiek Congo]
  capital: [Brazzaville]
  cities: [Pointe-Noire]
'CH':
  demonyms: [Zwitsers, Zwitser]
  capital: [Bern]
  cities: [Genève, Zürich, Bazel, Basel, Lausanne, Davos, Lugano]
'CI':
  demonyms: [Ivoriaans, Ivoriaan]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké]
'CK':
  capital: [Avarua]
  regions: [Rarotonga]
'CL':
  demonyms: [Chileens, Chileen]
  capital: [Santiago]
  cities: [Valparaíso, Antofagasta]
  regions: [Atacama]
'CM':
  demonyms: [Kameroens]
  capital: [Yaoundé]
  cities: [Douala]
'CN':
  demonyms: [Chinees, Chinezen]
  capital: [Peking, Beijing]
  cities: [Sjanghai, Shanghai, Wuhan, Shenzhen, Guangzhou, Chengdu, Chongqing, Tianjin, Hangzhou, Xi'an,
    Zhengzhou, Harbin, Urumqi, Lhasa]
  regions: [Tibetaans, Oeigoeren, Oeigoers, Binnen-Mongolië, Xinjiang, Tibet, Sichuan, Hubei, Henan,
    Hunan, Guangdong, Yunnan, Hainan, Fujian, Zhejiang, Jiangsu, Shandong, Gansu]
  institutions: [Tiananmen]
'CO':
  demonyms: [Colombiaans, Colombiaan]
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla]
  institutions: [FARC, ELN]
'CR':
  demonyms: [Costa Ricaans]
  capital: [San José]
'CU':
  demonyms: [Cubaans, Cubaan]
  capital: [Havana]
'CV':
  demonyms: [Kaapverdisch]
  capital: [Praia]
'CW':
  demonyms: [Curaçaos, Curaçaoënaar]
  capital: [Willemstad]
'CX':
  capital: [Flying Fish Cove]
'CY':
  demonyms: [Cypriotisch, Cyprioot]
  capital: [Nicosia]
  cities: [Limassol, Larnaca]
'CZ':
  demonyms: [Tsjechisch, Tsjech]
  capital: [Praag]
  cities: [Brno, Ostrava]
'DE':
  demonyms: [Duits, Duitser]
  capital: [Berlijn]
  cities: [München, Hamburg, Keulen, Frankfurt, Aken, Bremen, Dresden, Neurenberg, Maagdenburg, Duisburg,
    Münster, Stuttgart, Düsseldorf, Dortmund, Leipzig, Bonn, Hannover]
  regions: [Beieren, Beiers, Saksen, Nedersaksen, Noordrijn-Westfalen, Thüringen, Ruhrgebied]
  institutions: [Bondsdag, Bayern, Bundestag, Bundeswehr, Bundesbank, Bundesliga, AfD, CDU, SPD]
'DJ':
  demonyms: [Djiboutiaans]
'DK':
  demonyms: [Deens, Deen]
  capital: [Kopenhagen]
  cities: [Aarhus, Odense]
'DM':
  capital: [Roseau]
'DO':
  demonyms: [Dominicaans]
  capital: [Santo Domingo]
  cities: [Punta Cana]
'DZ':
  demonyms: [Algerijns, Algerijn]
  capital: [Algiers]
'EC':
  demonyms: [Ecuadoraans, Ecuadoriaans]
  capital: [Quito]
  cities: [Guayaquil]
  regions: [Galápagos]
'EE':
  demonyms: [Estisch, Ests, Estlands]
  capital: [Tallinn]
  cities: [Tartu, Narva]
'EG':
  demonyms: [Egyptisch, Egyptenaar]
  capital: [Caïro]
  cities: [Alexandrië, Hurghada, Luxor]
  regions: [Suezkanaal, Sinai, Suez]
'EH':
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  demonyms: [Eritrees, Eritreeër]
  capital: [Asmara]
'ES':
  demonyms: [Spaans, Spanjaard]
  capital: [Madrid]
  cities: [Barcelona, Sevilla, Alicante, Marbella, Valencia, Bilbao, Málaga, Ceuta, Melilla]
  regions: [Catalonië, Catalaans, Andalusië, Baskenland, Mallorca, Canarische Eilanden, Ibiza, Tenerife,
    Lanzarote, Gran Canaria]
  institutions: [Real Madrid, Barça, PSOE]
'ET':
  demonyms: [Ethiopisch, Ethiopiër]
  capital: [Addis Abeba]
  regions: [Tigray, Amhara, Oromia]
'FI':
  demonyms: [Fins, Finnen]
  capital: [Helsinki]
  cities: [Tampere, Turku, Espoo]
'FJ':
  demonyms: [Fijisch]
  capital: [Suva]
'FK':
  capital: [Port Stanley]
'FM':
  capital: [Palikir]
'FO':
  demonyms: [Faeröers]
  capital: [Tórshavn]
'FR':
  demonyms: [Frans, Franse, Fransman, Fransen, Française]
  capital: [Parijs]
  cities: [Marseille, Lyon, Nice, Straatsburg, Duinkerke, Rijsel, Avignon, Versailles, Toulouse, Bordeaux,
    Lille, Nantes, Montpellier, Rennes, Grenoble, Cannes, Calais]
  regions: [Normandië, Bretagne, Corsica, Provence, Elzas]
  institutions: [Élysée, Eiffeltoren, Rassemblement National, PSG, Paris Saint-Germain, Louvre]
'GA':
  demonyms: [Gabonees]
  capital: [Libreville]
'GB':
  names: [Groot-Brittannië, Engeland, Schotland, Wales, Noord-Ierland, VK]
  demonyms: [Brits, Brit, Britten, Engels, Engelse, Engelsman, Schots, Schotten, Welsh, Noord-Iers]
  capital: [Londen]
  cities: [Edinburgh, Dover, Manchester, Liverpool, Birmingham, Glasgow, Belfast, Cardiff, Leeds, Bristol,
    Newcastle, Sheffield, Oxford, Cambridge, Heathrow, Wimbledon]
  regions: [Yorkshire]
  institutions: [Lagerhuis, Labour, Chelsea, Downing Street, Westminster, Buckingham, Scotland Yard,
    Premier League, NHS]
'GD':
  capital: [Saint George's]
'GE':
  demonyms: [Georgisch, Georgiër]
  capital: [Tbilisi]
  cities: [Batumi]
  regions: [Abchazië, Zuid-Ossetië]
'GF':
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  capital: [Saint Peter Port]
'GH':
  demonyms: [Ghanees]
  capital: [Accra]
  cities: [Kumasi]
'GI': {}
'GL':
  demonyms: [Groenlands, Groenlander]
  capital: [Nuuk]
'GM':
  demonyms: [Gambiaans]
  capital: [Banjul]
'GN':
  demonyms: [Guinees]
  capital: [Conakry]
'GP':
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  capital: [Malabo]
'GR':
  demonyms: [Grieks, Griek]
  capital: [Athene]
  cities: [Thessaloniki]
  regions: [Kreta, Lesbos, Rhodos, Corfu, Santorini]
'GS':
  capital: [King Edward Point]
'GT':
  demonyms: [Guatemalteeks]
'GU':
  capital: [Hagåtña]
'GW':
  capital: [Bissau]
'GY':
  demonyms: [Guyaans]
  capital: [Georgetown]
'HK':
  names: [Hong Kong, Hongkong]
  demonyms: [Hongkongs]
  cities: [Kowloon]
'HM': {}
'HN':
  demonyms: [Hondurees]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula]
'HR':
  demonyms: [Kroatisch, Kroaat]
  capital: [Zagreb]
  cities: [Dubrovnik]
'HT':
  demonyms: [Haïtiaans, Haïtiaan]
  capital: [Port-au-Prince]
'HU':
  demonyms: [Hongaars, Hongaar]
  capital: [Boedapest]
  cities: [Debrecen]
  institutions: [Fidesz]
'ID':
  demonyms: [Indonesisch, Indonesiër]
  capital: [Jakarta]
  cities: [Soerabaja, Surabaya, Bandung]
  regions: [Molukken, Atjeh, Bali, Sumatra, Java, Sulawesi, Aceh, Lombok]
'IE':
  demonyms: [Iers, Ier]
  capital: [Dublin]
  cities: [Cork, Galway]
'IL':
  demonyms: [Israëlisch, Israëliër, Israëli]
  capital: [Jeruzalem]
  cities: [Tel Aviv, Haifa, Ashkelon, Ashdod, Sderot, Eilat]
  institutions: [Knesset, Likud, Mossad, Shin Bet]
'IM':
  capital: [Douglas]
'IN':
  demonyms: [Indiaas, Indiase, Indiër]
  capital: [New Delhi, Delhi]
  cities: [Mumbai, Bombay, Bangalore, Chennai, Kolkata, Hyderabad, Ahmedabad]
  regions: [Kasjmir, Kerala, Gujarat, Uttar Pradesh, Maharashtra, Rajasthan, Tamil Nadu, Bihar, Assam,
    Manipur, Uttarakhand, Odisha, Ladakh]
  institutions: [BJP]
'IO':
  regions: [Chagos, Diego Garcia]
'IQ':
  demonyms: [Iraaks, Irakees, Irakezen]
  capital: [Bagdad]
  cities: [Mosul, Erbil, Kirkuk]
'IR':
  demonyms: [Iraans, Iraniër]
  capital: [Teheran]
  cities: [Isfahan, Shiraz, Tabriz, Natanz, Qom]
  institutions: [Revolutionaire Garde]
'IS':
  demonyms: [IJslands, IJslander]
  capital: [Reykjavik]
  cities: [Grindavík]
'IT':
  demonyms: [Italiaans, Italiaan]
  capital: [Rome]
  cities: [Milaan, Napels, Turijn, Florence, Venetië, Genua, Palermo, Bologna, Verona, Bergamo, Catania]
  regions: [Sicilië, Sardinië, Toscane, Lombardije, Zuid-Tirol, Gardameer, Etna, Lampedusa]
  institutions: [Juventus]
'JE':
  capital: [Saint Helier]
'JM':
  demonyms: [Jamaicaans]
  capital: [Kingston]
'JO':
  demonyms: [Jordaans]
  capital: [Amman]
'JP':
  demonyms: [Japans, Japanner]
  capital: [Tokio]
  cities: [Osaka, Kyoto, Hiroshima, Nagasaki, Fukushima, Yokohama, Nagoya, Sapporo, Fukuoka]
  regions: [Okinawa, Hokkaido]
  institutions: [Nikkei]
'KE':
  demonyms: [Keniaans, Keniaan]
  capital: [Nairobi]
  cities: [Mombasa]
'KG':
  demonyms: [Kirgizisch]
  capital: [Bisjkek]
'KH':
  demonyms: [Cambodjaans]
  capital: [Phnom Penh]
  cities: [Siem Reap, Angkor]
'KI':
  capital: [Tarawa]
'KM':
  demonyms: [Comorees]
  capital: [Moroni]
'KN':
  capital: [Basseterre]
'KP':
  demonyms: [Noord-Koreaans, Noord-Koreaan]
  capital: [Pyongyang]
'KR':
  names: [Korea]
  demonyms: [Zuid-Koreaans, Zuid-Koreaan, Koreaans]
  capital: [Seoul]
  cities: [Busan, Incheon]
  regions: [Jeju]
'KW':
  demonyms: [Koeweits]
'KY':
  capital: [George Town]
'KZ':
  demonyms: [Kazachs]
  capital: [Astana]
  cities: [Almaty]
'LA':
  demonyms: [Laotiaans]
  capital: [Vientiane]
'LB':
  demonyms: [Libanees, Libanezen]
  capital: [Beiroet]
  cities: [Baalbek]
  institutions: [Hezbollah]
'LC':
  capital: [Castries]
'LI':
  demonyms: [Liechtensteins]
  capital: [Vaduz]
'LK':
  demonyms: [Sri Lankaans]
  capital: [Colombo]
'LR':
  demonyms: [Liberiaans]
  capital: [Monrovia]
'LS':
  capital: [Maseru]
'LT':
  demonyms: [Litouws, Litouwer]
  capital: [Vilnius]
  cities: [Kaunas]
'LU':
  demonyms: [Luxemburgs]
'LV':
  demonyms: [Lets, Letse]
  capital: [Riga]
'LY':
  demonyms: [Libisch, Libiër]
  capital: [Tripoli]
  cities: [Benghazi, Misrata, Derna, Tobruk]
'MA':
  demonyms: [Marokkaans, Marokkaan]
  capital: [Rabat]
  cities: [Marrakesh, Tanger, Nador, Al Hoceima, Casablanca, Marrakech, Agadir]
'MC':
  demonyms: [Monegaskisch]
  cities: [Monte-Carlo]
'MD':
  demonyms: [Moldavisch]
  capital: [Chisinau]
  cities: [Tiraspol]
  regions: [Transnistrië]
'ME':
  demonyms: [Montenegrijns]
  capital: [Podgorica]
'MF':
  capital: [Marigot]
'MG':
  demonyms: [Malagassisch]
  capital: [Antananarivo]
'MH':
  capital: [Majuro]
'MK':
  names: [Macedonië]
  demonyms: [Macedonisch]
  capital: [Skopje]
'ML':
  demonyms: [Malinees]
  capital: [Bamako]
  cities: [Timboektoe, Kidal, Mopti]
'MM':
  names: [Birma, Myanmar]
  demonyms: [Myanmarees, Birmaans]
  capital: [Naypyidaw]
  cities: [Yangon, Mandalay]
  regions: [Rakhine]
'MN':
  demonyms: [Mongools]
  capital: [Ulan Bator]
'MO':
  names: [Macao, Macau]
'MP':
  capital: [Saipan]
'MQ':
  capital: [Fort-de-France]
'MR':
  demonyms: [Mauritaans]
  capital: [Nouakchott]
'MS': {}
'MT':
  demonyms: [Maltees]
  capital: [Valletta]
'MU':
  demonyms: [Mauritiaans]
  capital: [Port Louis]
'MV':
  names: [Malediven]
  demonyms: [Maldivisch]
  capital: [Malé]
'MW':
  demonyms: [Malawisch]
  capital: [Lilongwe]
  cities: [Blantyre]
'MX':
  demonyms: [Mexicaans, Mexicaan]
  capital: [Mexico-Stad]
  cities: [Guadalajara, Monterrey, Tijuana, Cancún, Acapulco, Ciudad Juárez]
  regions: [Sinaloa, Jalisco, Chiapas, Oaxaca, Michoacán, Yucatán]
'MY':
  demonyms: [Maleisisch]
  capital: [Kuala Lumpur]
  regions: [Sarawak, Penang]
'MZ':
  demonyms: [Mozambikaans]
  capital: [Maputo]
  regions: [Cabo Delgado]
'NA':
  demonyms: [Namibisch]
  capital: [Windhoek]
'NC':
  capital: [Nouméa]
'NE':
  demonyms: [Nigerees]
  capital: [Niamey]
  cities: [Agadez]
'NF':
  capital: [Kingston]
'NG':
  demonyms: [Nigeriaans, Nigeriaan]
  capital: [Abuja]
  cities: [Lagos, Kano, Maiduguri, Kaduna]
  regions: [Borno]
  institutions: [Boko Haram]
'NI':
  demonyms: [Nicaraguaans]
  capital: [Managua]
'NL':
  names: [Holland]
  demonyms: [Nederlands, Nederlander, Hollands]
  capital: [Amsterdam]
  cities: [Amsterdammer, Rotterdammer, Den Haag, Haags, Hagenaar, Groningen, Gronings, Tilburg, Almere,
    Breda, Nijmegen, Nijmeegs, Apeldoorn, Arnhem, Haarlem, Haarlemmermeer, Amersfoort, Enschede, Zaanstad,
    Zaandam, Den Bosch, Hertogenbosch, Zwolle, Leiden, Leids, Leeuwarden, Zoetermeer, Dordrecht, Ede,
    Alphen aan den Rijn, Alkmaar, Emmen, Delft, Venlo, Deventer, Helmond, Oss, Amstelveen, Hilversum,
    Heerlen, Sittard, Geleen, Roermond, Hengelo, Almelo, Purmerend, Schiedam, Vlaardingen, Lelystad,
    Roosendaal, Gouda, Assen, Bergen op Zoom, Veenendaal, Katwijk, Zeist, Nieuwegein, Hoorn, Den Helder,
    Doetinchem, Terneuzen, Middelburg, Vlissingen, Hoofddorp, IJmuiden, Scheveningen, Zandvoort,
    Wageningen, Harderwijk, Hoogeveen, Heerenveen, Drachten, Urk, Volendam, Ter Apel, Vught, Veldhoven,
    Bijlmer, Rotterdam, Utrecht, Eindhoven, Maastricht, Schiphol]
  regions: [Noord-Holland, Zuid-Holland, Zeeland, Zeeuws, Zeeuws-Vlaanderen, Noord-Brabant, Brabant,
    Limburg, Gelderland, Gelders, Overijssel, Flevoland, Drenthe, Drents, Friesland, Fries, Twente,
    Achterhoek, Veluwe, Betuwe, Randstad, Texel, Terschelling, Ameland, Vlieland, Schiermonnikoog,
    IJsselmeer, Afsluitdijk]
  institutions: [Tweede Kamer, Eerste Kamer, Binnenhof, Prinsjesdag, Koningsdag, VVD, PVV, CDA, D66,
    GroenLinks, PvdA, ChristenUnie, SGP, BBB, NSC, FVD, JA21, RIVM, KNMI, CBS, CPB, UWV, GGD, AIVD, NVWA,
    FNV, NS, ProRail, Rijkswaterstaat, Belastingdienst, marechaussee, AOW, AEX, KNVB, Eredivisie, Ajax,
    Feyenoord, PSV]
'NO':
  demonyms: [Noors, Noor, Noren]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø]
'NP':
  demonyms: [Nepalees]
  capital: [Kathmandu]
'NR':
  capital: [Yaren]
'NU':
  capital: [Alofi]
'NZ':
  demonyms: [Nieuw-Zeelands, Nieuw-Zeelander]
  capital: [Wellington]
  cities: [Auckland, Christchurch]
'OM':
  demonyms: [Omaans]
  capital: [Muscat]
'PA':
  demonyms: [Panamees]
  regions: [Panamakanaal]
'PE':
  demonyms: [Peruaans, Peruviaans]
  capital: [Lima]
  cities: [Cusco, Arequipa, Machu Picchu]
'PF':
  capital: [Papeete]
  regions: [Tahiti]
'PG':
  capital: [Port Moresby]
'PH':
  names: [Filippijnen]
  demonyms: [Filipijns, Filippijns]
  capital: [Manilla, Manila]
  cities: [Cebu, Davao]
  regions: [Mindanao, Luzon]
'PK':
  demonyms: [Pakistaans, Pakistaan]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Peshawar, Rawalpindi, Quetta]
'PL':
  demonyms: [Pools, Pool]
  capital: [Warschau]
  cities: [Krakau, Gdansk, Wroclaw, Poznan, Katowice, Lublin]
'PM':
  capital: [Saint-Pierre]
'PN':
  capital: [Adamstown]
'PR':
  demonyms: [Puerto Ricaans]
  capital: [San Juan]
'PS':
  names: [Palestina]
  demonyms: [Palestijns, Palestijn, Gazaan]
  capital: [Ramallah]
  cities: [Oost-Jeruzalem, Khan Younis, Bethlehem, Rafah, Jenin, Nablus, Hebron, Jabalia, Tulkarem,
    Deir al-Balah]
  regions: [Gazastrook, Westelijke Jordaanoever, Westoever, Gaza]
  institutions: [Hamas, Fatah]
'PT':
  demonyms: [Portugees, Portugezen]
  capital: [Lissabon]
  cities: [Porto, Coimbra]
  regions: [Azoren, Algarve, Madeira]
  institutions: [Benfica]
'PW':
  capital: [Ngerulmud]
'PY':
  demonyms: [Paraguayaans]
  capital: [Asunción]
'QA':
  demonyms: [Qatarees]
  capital: [Doha]
'RE':
  capital: [Saint-Denis]
'RO':
  demonyms: [Roemeens, Roemeen]
  capital: [Boekarest]
  cities: [Cluj, Timisoara]
'RS':
  demonyms: [Servisch, Serviër]
  capital: [Belgrado]
  cities: [Novi Sad]
'RU':
  demonyms: [Russisch, Rus, Russen]
  capital: [Moskou]
  cities: [Sint-Petersburg, Koersk, Sotsji, Moermansk, Belgorod, Rostov, Kazan, Novosibirsk, Vladivostok,
    Kaliningrad, Krasnodar]
  regions: [Siberië, Tsjetsjenië, Tsjetsjeens, Dagestan]
  institutions: [Kremlin, Doema, roebel, Gazprom, Rosneft, FSB]
'RW':
  demonyms: [Rwandees]
  capital: [Kigali]
'SA':
  names: [Saudi-Arabië]
  demonyms: [Saoedisch, Saudisch, Saoedi]
  capital: [Riyad, Riyadh]
  cities: [Jeddah, Mekka]
'SB':
  capital: [Honiara]
'SC':
  capital: [Victoria]
'SD':
  names: [Sudan]
  demonyms: [Soedanees, Sudanees]
  capital: [Khartoem, Khartoum]
  regions: [Darfur]
'SE':
  demonyms: [Zweeds, Zweed]
  capital: [Stockholm]
  cities: [Göteborg, Malmö, Uppsala]
'SG':
  demonyms: [Singaporees]
'SH':
  capital: [Jamestown]
'SI':
  demonyms: [Sloveens, Sloveen]
  capital: [Ljubljana]
'SJ':
  names: [Spitsbergen, Svalbard]
  capital: [Longyearbyen]
'SK':
  demonyms: [Slowaaks, Slowaak]
  capital: [Bratislava]
  cities: [Košice]
'SL':
  demonyms: [Sierra Leoons]
  capital: [Freetown]
'SM': {}
'SN':
  demonyms: [Senegalees]
  capital: [Dakar]
  regions: [Casamance]
'SO':
  demonyms: [Somalisch, Somaliër]
  capital: [Mogadishu]
  regions: [Somaliland, Puntland]
'SR':
  demonyms: [Surinaams, Surinamer]
  capital: [Paramaribo]
  cities: [Nieuw-Nickerie, Albina, Moengo, Lelydorp]
  regions: [Nickerie, Commewijne, Wanica, Marowijne, Saramacca, Sipaliwini, Brokopondo, Coronie]
'SS':
  names: [Zuid-Sudan]
  demonyms: [Zuid-Soedanees]
  capital: [Juba]
'ST':
  capital: [São Tomé]
'SV':
  demonyms: [Salvadoraans]
  capital: [San Salvador]
'SX':
  capital: [Philipsburg]
'SY':
  demonyms: [Syrisch, Syriër]
  capital: [Damascus]
  cities: [Aleppo, Latakia, Homs, Idlib, Hama, Raqqa]
'SZ':
  names: [Swaziland]
  capital: [Mbabane]
'TC':
  capital: [Cockburn Town]
'TD':
  demonyms: [Tsjadisch]
  capital: [N'Djamena]
'TF':
  regions: [Kerguelen]
'TG':
  demonyms: [Togolees]
  capital: [Lomé]
'TH':
  demonyms: [Thais, Thai]
  capital: [Bangkok]
  cities: [Phuket, Pattaya, Chiang Mai]
'TJ':
  demonyms: [Tadzjieks]
  capital: [Doesjanbe]
'TK': {}
'TL':
  demonyms: [Oost-Timorees]
  capital: [Dili]
'TM':
  demonyms: [Turkmeens]
  capital: [Ashgabat]
'TN':
  demonyms: [Tunesisch, Tunesiër]
  capital: [Tunis]
  cities: [Sfax]
'TO':
  capital: [Nuku'alofa]
'TR':
  demonyms: [Turks, Turk]
  capital: [Ankara]
  cities: [Istanboel, Istanbul, Izmir, Antalya, Gaziantep, Diyarbakir]
  regions: [Hatay]
  institutions: [AKP, Galatasaray, Fenerbahçe]
'TT':
  capital: [Port of Spain]
'TV':
  capital: [Funafuti]
'TW':
  demonyms: [Taiwanees]
  capital: [Taipei]
  cities: [Kaohsiung]
'TZ':
  demonyms: [Tanzaniaans]
  capital: [Dodoma]
  cities: [Dar es Salaam]
  regions: [Zanzibar]
'UA':
  demonyms: [Oekraïens, Oekraïner]
  capital: [Kiev, Kyiv]
  cities: [Charkiv, Charkov, Cherson, Zaporizja, Marioepol, Loehansk, Bachmoet, Boetsja, Avdiivka, Soemy,
    Tsjernobyl, Sebastopol, Mariupol, Donetsk, Lugansk, Luhansk, Odessa, Dnipro, Kramatorsk, Pokrovsk,
    Lviv, Irpin, Poltava]
  regions: [Krim, Donbass, Donbas]
'UG':
  names: [Uganda]
  demonyms: [Oegandees, Ugandees]
  capital: [Kampala]
'UM': {}
'US':
  names: [VS, USA, Amerika]
  demonyms: [Amerikaans, Amerikaan]
  capital: [Washington]
  cities: [Philadelphia, New Orleans, New York, Los Angeles, Chicago, Houston, San Francisco, Miami,
    Boston, Seattle, Atlanta, Dallas, Detroit, Denver, Las Vegas, Phoenix, San Diego, Minneapolis,
    Baltimore, Portland, Nashville, Memphis, Pittsburgh, Cleveland, Indianapolis, Milwaukee, Orlando,
    Tampa, Austin, Manhattan, Brooklyn, Bronx, Hollywood, Mar-a-Lago]
  regions: [Californië, Californisch, Georgia, Hawaï, Hawaii, Louisiana, New Mexico, North Carolina,
    South Carolina, North Dakota, South Dakota, Pennsylvania, Virginia, West Virginia, Alabama, Alaska,
    Arizona, Arkansas, Colorado, Connecticut, Delaware, Florida, Idaho, Illinois, Indiana, Iowa, Kansas,
    Kentucky, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi, Missouri, Montana,
    Nebraska, Nevada, New Hampshire, New Jersey, Ohio, Oklahoma, Oregon, Rhode Island, Tennessee, Texas,
    Utah, Vermont, Washington DC, Wisconsin, Wyoming, Silicon Valley]
  institutions: [Witte Huis, Pentagon, Capitool, Huis van Afgevaardigden, Republikeinen, Wall Street, FBI,
    CIA, Fed, NASA, NBA, NFL, FDA]
'UY':
  demonyms: [Uruguayaans]
  capital: [Montevideo]
'UZ':
  demonyms: [Oezbeeks]
  capital: [Tasjkent]
'VA':
  names: [Vaticaan, Heilige Stoel]
  demonyms: [Vaticaans]
  cities: [Sint-Pietersplein]
'VC':
  capital: [Kingstown]
'VE':
  demonyms: [Venezolaans, Venezolaan]
  capital: [Caracas]
  cities: [Maracaibo]
'VG':
  capital: [Road Town]
'VI':
  capital: [Charlotte Amalie]
'VN':
  demonyms: [Vietnamees]
  capital: [Hanoi]
  cities: [Saigon, Da Nang]
'VU':
  capital: [Port Vila]
'WF':
  capital: [Mata-Utu]
'WS':
  capital: [Apia]
'XK':
  demonyms: [Kosovaars]
  capital: [Pristina]
  cities: [Mitrovica]
'YE':
  demonyms: [Jemenitisch]
  capital: [Sanaa]
  cities: [Aden]
  institutions: [Houthi]
'YT':
  capital: [Mamoudzou]
'ZA':
  demonyms: [Zuid-Afrikaans, Zuid-Afrikaan]
  capital: [Pretoria]
  cities: [Kaapstad, Johannesburg, Durban, Soweto]
  institutions: [ANC]
'ZM':
  demonyms: [Zambiaans]
  capital: [Lusaka]
'ZW':
  demonyms: [Zimbabwaans]
  capital: [Harare]
  cities: [Bulawayo]
