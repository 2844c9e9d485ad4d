# Seed terms for Europe. A country's first name is its display name.
'AD':
  names: [Andorra]
  demonyms: [Andorran, Andorrans]
  capital: [Andorra la Vella]
'AL':
  names: [Albania]
  demonyms: [Albanian, Albanians]
  capital: [Tirana]
  cities: [Durrës, Vlorë, Shkodër, Elbasan]
'AT':
  names: [Austria]
  demonyms: [Austrian, Austrians, Viennese]
  capital: [Vienna]
  cities: [Graz, Linz, Salzburg, Innsbruck, Klagenfurt, Villach]
  regions: [Tyrol, Styria, Carinthia, Vorarlberg, Burgenland]
  institutions: [Hofburg, schilling, schillings]
'AX':
  names: [Åland Islands, Åland]
  demonyms: [Ålanders]
  capital: [Mariehamn]
'BA':
  names: [Bosnia and Herzegovina, Bosnia-Herzegovina, Bosnia, Herzegovina]
  demonyms: [Bosnian, Bosnians, Bosniak, Bosniaks, Bosnian Serb, Bosnian Serbs]
  capital: [Sarajevo]
  cities: [Banja Luka, Mostar, Tuzla, Srebrenica, Zenica, Bihać]
  regions: [Republika Srpska]
'BE':
  names: [Belgium]
  demonyms: [Belgian, Belgians, Flemish, Walloon]
  capital: [Brussels]
  cities: [Antwerp, Ghent, Bruges, Liège, Charleroi, Leuven, Namur, Ostend, Zeebrugge, Mechelen, Ypres]
  regions: [Flanders, Wallonia]
'BG':
  names: [Bulgaria]
  demonyms: [Bulgarian, Bulgarians]
  capital: [Sofia]
  cities: [Plovdiv, Varna, Burgas, Stara Zagora]
'BY':
  names: [Belarus, Byelorussia, Belorussia]
  demonyms: [Belarusian, Belarusians, Belarussian, Byelorussian]
  capital: [Minsk]
  cities: [Gomel, Grodno, Vitebsk, Mogilev, Brest]
'CH':
  names: [Switzerland]
  demonyms: [Swiss]
  capital: [Bern, Berne]
  cities: [Zürich, Geneva, Basel, Basle, Lausanne, Lucerne, Lugano, Davos, St Moritz, Zermatt, St Gallen,
    Winterthur, Zug]
  regions: [Valais, Ticino, Vaud, Graubünden]
  institutions: [SNB]
'CY':
  names: [Cyprus]
  demonyms: [Cypriot, Cypriots, Greek Cypriot, Greek Cypriots, Turkish Cypriot, Turkish Cypriots]
  capital: [Nicosia]
  cities: [Limassol, Larnaca, Paphos, Famagusta, Ayia Napa, Kyrenia]
'CZ':
  names: [Czechia, Czech Republic, Czechoslovakia]
  demonyms: [Czech, Czechs, Czechoslovak, Czechoslovakian]
  capital: [Prague]
  cities: [Brno, Ostrava, Plzeň, Pilsen, Olomouc, Karlovy Vary]
  regions: [Bohemia, Moravia]
'DE':
  names: [Germany, West Germany, East Germany, GDR, Deutschland]
  demonyms: [German, Germans, West German, West Germans, East German, East Germans, Bavarian, Berliners]
  capital: [Berlin]
  cities: [Bonn, Hamburg, Munich, Cologne, Frankfurt, Stuttgart, Düsseldorf, Duesseldorf, Leipzig, Dortmund,
    Essen, Bremen, Dresden, Hanover, Hannover, Nuremberg, Duisburg, Bochum, Wuppertal, Bielefeld, Münster,
    Mannheim, Karlsruhe, Augsburg, Wiesbaden, Aachen, Kiel, Chemnitz, Magdeburg, Freiburg, Mainz, Lübeck,
    Erfurt, Rostock, Kassel, Potsdam, Saarbrücken, Heidelberg, Wolfsburg, Leverkusen, Ludwigshafen, Darmstadt]
  regions: [Bavaria, Saxony, Lower Saxony, Saxony-Anhalt, Thuringia, Brandenburg, Hesse, Baden-Württemberg,
    North Rhine-Westphalia, Rhineland-Palatinate, Rhineland, Saarland, Schleswig-Holstein, Mecklenburg, Ruhr,
    Black Forest]
  institutions: [Bundestag, Bundesrat, Bundesbank, Bundeswehr, Reichstag, Bundesliga, Deutsche Bahn, CDU, SPD,
    DAX, Deutschmark, Deutsche Mark, D-mark, D-marks, mln marks, billion marks, million marks, AfD, CSU, FDP]
'DK':
  names: [Denmark]
  demonyms: [Danish, Dane, Danes]
  capital: [Copenhagen]
  cities: [Aarhus, Odense, Aalborg, Esbjerg, Roskilde]
  regions: [Jutland, Bornholm, Funen]
  institutions: [Folketing, Christiansborg]
'EE':
  names: [Estonia]
  demonyms: [Estonian, Estonians]
  capital: [Tallinn]
  cities: [Tartu, Narva, Pärnu]
  regions: [Saaremaa]
  institutions: [Riigikogu]
'ES':
  names: [Spain]
  demonyms: [Spanish, Spaniard, Spaniards, Catalan, Catalans, Basque, Andalusian, Valencian, Galician]
  capital: [Madrid]
  cities: [Barcelona, Valencia, Seville, Sevilla, Zaragoza, Málaga, Murcia, Bilbao, Alicante, Córdoba,
    Valladolid, Vigo, Gijón, Granada, A Coruña, Pamplona, San Sebastián, Cádiz, Almería, Marbella, Benidorm,
    Girona, Tarragona, Salamanca, Las Palmas, Santiago de Compostela, Ceuta, Melilla]
  regions: [Catalonia, Andalusia, Andalucía, Galicia, Basque Country, Aragon, Asturias, Cantabria, Castile,
    Castilla, Extremadura, Navarre, Canary Islands, Canaries, Tenerife, Gran Canaria, Lanzarote,
    Fuerteventura, Balearic Islands, Balearics, Mallorca, Majorca, Menorca, Ibiza, Costa del Sol, Costa Brava]
  institutions: [Moncloa, Guardia Civil, La Liga, Sagrada Família, Alhambra, peseta, pesetas]
'FI':
  names: [Finland]
  demonyms: [Finnish, Finns]
  capital: [Helsinki]
  cities: [Espoo, Tampere, Turku, Oulu, Vantaa, Rovaniemi, Lahti]
  regions: [Lapland]
  institutions: [Eduskunta, markka]
'FO':
  names: [Faroe Islands, Faroes, Faeroe Islands]
  demonyms: [Faroese]
  capital: [Tórshavn]
  cities: [Klaksvík]
'FR':
  names: [France]
  demonyms: [French, Frenchman, Frenchwoman, Parisian, Parisians, Corsican]
  capital: [Paris]
  cities: [Marseille, Marseilles, Lyon, Toulouse, Nice, Nantes, Strasbourg, Montpellier, Bordeaux, Lille,
    Rennes, Reims, Toulon, Grenoble, Dijon, Le Havre, Saint-Étienne, Nîmes, Clermont-Ferrand, Le Mans,
    Aix-en-Provence, Brest, Limoges, Amiens, Perpignan, Metz, Besançon, Rouen, Mulhouse, Caen, Avignon,
    Cannes, Calais, Dunkirk, Cherbourg, Versailles, Nanterre, Annecy, Biarritz, Lourdes, Chamonix, Ajaccio,
    Saint-Denis]
  regions: [Normandy, Brittany, Provence, Alsace, Burgundy, Corsica, Occitanie, Aquitaine, Auvergne,
    Île-de-France, Loire, Dordogne, Gironde, Savoie, Côte d'Azur, Pas-de-Calais, Seine]
  institutions: [Élysée, Matignon, Quai d'Orsay, Assemblée Nationale, Banque de France, SNCF, Louvre,
    Eiffel Tower, Champs-Élysées, Sorbonne, National Rally, Rassemblement National, CGT, CFDT]
'GB':
  names: [United Kingdom, UK, U.K., Britain, Great Britain, England, Scotland, Wales, Northern Ireland]
  demonyms: [British, Briton, Britons, Brit, Brits, English, Englishman, Scottish, Scot, Scots, Welsh,
    Northern Irish, Londoner, Londoners, Cornish, Glaswegian, Mancunian, Liverpudlian, Welshman, Scotsman]
  capital: [London]
  cities: [Edinburgh, Cardiff, Belfast, Birmingham, Manchester, Glasgow, Liverpool, Leeds, Sheffield, Bristol,
    Newcastle, Nottingham, Leicester, Coventry, Bradford, Southampton, Portsmouth, Plymouth, Brighton, Hull,
    Stoke-on-Trent, Wolverhampton, Derby, Swansea, Aberdeen, Dundee, Inverness, Stirling, Oxford, Cambridge,
    York, Bath, Reading, Norwich, Exeter, Sunderland, Middlesbrough, Milton Keynes, Luton, Northampton,
    Peterborough, Ipswich, Bournemouth, Swindon, Blackpool, Blackburn, Bolton, Preston, Wigan, Oldham,
    Rochdale, Salford, Stockport, Warrington, Huddersfield, Wakefield, Doncaster, Rotherham, Barnsley,
    Harrogate, Grimsby, Scunthorpe, Gateshead, Hartlepool, Darlington, Carlisle, Durham, Chester, Crewe,
    Burnley, Southport, Walsall, Dudley, Solihull, Telford, Shrewsbury, Worcester, Hereford, Gloucester,
    Cheltenham, Salisbury, Winchester, Canterbury, Dover, Folkestone, Maidstone, Margate, Eastbourne, Crawley,
    Guildford, Woking, Slough, Watford, St Albans, Colchester, Chelmsford, Southend, Basildon, Basingstoke,
    Torquay, Truro, Newport, Wrexham, Port Talbot, Aberystwyth, Derry, Londonderry, Newry, Lisburn, Omagh,
    Enniskillen, Falkirk, Kilmarnock, Croydon, Hackney, Islington, Brixton, Lambeth, Southwark, Lewisham,
    Tower Hamlets, Wembley, Wimbledon, Aylesbury, Banbury, Barnstaple, Bedford, Birkenhead, Bracknell,
    Bridgend, Bromley, Bury St Edmunds, Caerphilly, Chesterfield, Chichester, Coleraine, Ballymena, Corby,
    Dunfermline, Ealing, Enfield, Falmouth, Gravesend, Great Yarmouth, Greenock, Haringey, Harlow,
    Hemel Hempstead, High Wycombe, Hounslow, Ilford, Kettering, King's Lynn, Knowsley, Lichfield, Llandudno,
    Llanelli, Loughborough, Lowestoft, Macclesfield, Merthyr Tydfil, Morecambe, Motherwell, Newham, Newquay,
    Nuneaton, Peckham, Penzance, Redcar, Romford, Scarborough, Skegness, St Helens, Stevenage, Taunton,
    Tottenham, Tunbridge Wells, Twickenham, Uxbridge, Walthamstow, Wandsworth, Weston-super-Mare, Weymouth,
    Whitby, Whitehaven, Worthing, Yeovil, Glastonbury, Mayfair, Notting Hill, Canary Wharf, Covent Garden]
  regions: [Bedfordshire, Berkshire, Buckinghamshire, Cambridgeshire, Cheshire, Cornwall, County Durham,
    Cumbria, Derbyshire, Devon, Dorset, Essex, Gloucestershire, Greater Manchester, Hampshire, Herefordshire,
    Hertfordshire, Isle of Wight, Kent, Lancashire, Leicestershire, Lincolnshire, Merseyside, Middlesex,
    Norfolk, Northamptonshire, Northumberland, Nottinghamshire, Oxfordshire, Rutland, Shropshire, Somerset,
    Staffordshire, Suffolk, Surrey, Sussex, Tyne and Wear, Tyneside, Teesside, Warwickshire, West Midlands,
    East Midlands, Midlands, Wiltshire, Worcestershire, Yorkshire, Humberside, Wirral, East Anglia, Cotswolds,
    Lake District, Peak District, Dartmoor, Aberdeenshire, Argyll, Ayrshire, Dumfries, Fife, Lanarkshire,
    Lothian, Perthshire, Renfrewshire, Scottish Highlands, Hebrides, Orkney, Shetland, Isle of Skye, Anglesey,
    Carmarthenshire, Ceredigion, Conwy, Denbighshire, Flintshire, Glamorgan, Gwent, Gwynedd, Monmouthshire,
    Pembrokeshire, Powys, Rhondda, Snowdonia, Antrim, Armagh, County Down, Fermanagh, County Tyrone, Ulster,
    Thames, Black Country, Clackmannanshire, Dunbartonshire, Exmoor, Isles of Scilly, Moray, New Forest,
    Pennines, Scottish Borders, Cairngorms, Wearside, Western Isles]
  institutions: [Downing Street, Westminster, Whitehall, House of Commons, House of Lords, Holyrood, Stormont,
    Senedd, Buckingham Palace, Windsor Castle, Kensington Palace, Balmoral, Home Office, Scotland Yard,
    Met Police, Metropolitan Police, Old Bailey, Bank of England, Exchequer, NHS, HMRC, DWP, Ofcom, Ofgem,
    Ofsted, Ofwat, Met Office, MI5, MI6, GCHQ, RAF, Royal Navy, Royal Mail, Network Rail, Tory, Tories,
    Labour, Lib Dems, SNP, Plaid Cymru, DUP, FTSE, Premier League, Heathrow, Gatwick, Stonehenge, sterling,
    stg, Liberal Democrats, Lib Dem, Conservative Party, Foreign Office, Cabinet Office, Ministry of Defence,
    MoD, Defra, DVLA, Ofqual, ONS, OBR, TfL, TUC, BMA, RSPCA, RNLI, GCSE, GCSEs, MSP, MSPs, PSNI,
    Crown Prosecution Service, Church of England, National Trust, British Museum, Sandringham, Stansted,
    FA Cup, PMQs]
'GG':
  names: [Guernsey, Channel Islands]
  capital: [St Peter Port]
  regions: [Alderney, Sark]
'GI':
  names: [Gibraltar]
  demonyms: [Gibraltarian, Gibraltarians]
'GR':
  names: [Greece]
  demonyms: [Greek, Greeks, Hellenic]
  capital: [Athens]
  cities: [Thessaloniki, Salonika, Piraeus, Patras, Heraklion, Larissa, Volos, Chania]
  regions: [Crete, Corfu, Rhodes, Lesbos, Santorini, Mykonos, Samos, Chios, Kos, Evia, Peloponnese, Attica,
    Thessaly, Cyclades, Evros]
  institutions: [Acropolis, Parthenon, drachma, drachmas]
'HR':
  names: [Croatia]
  demonyms: [Croatian, Croatians, Croat, Croats]
  capital: [Zagreb]
  cities: [Split, Dubrovnik, Rijeka, Osijek, Zadar, Vukovar]
  regions: [Dalmatia, Istria, Slavonia]
'HU':
  names: [Hungary]
  demonyms: [Hungarian, Hungarians]
  capital: [Budapest]
  cities: [Debrecen, Szeged, Pécs, Győr, Miskolc]
  regions: [Balaton]
  institutions: [forint, forints]
'IE':
  names: [Ireland, Republic of Ireland, Éire]
  demonyms: [Irish, Irishman, Irishwoman]
  capital: [Dublin]
  cities: [Cork, Galway, Limerick, Waterford, Drogheda, Dundalk, Athlone, Tralee, Killarney, Ennis, Navan,
    Letterkenny, Mullingar, Tallaght, Dún Laoghaire]
  regions: [Carlow, Cavan, County Clare, Co Clare, Donegal, County Kerry, Co Kerry, Kildare, Kilkenny, Laois,
    Leitrim, Longford, Louth, County Mayo, Co Mayo, Meath, Monaghan, Offaly, Roscommon, Sligo, Tipperary,
    Westmeath, Wexford, Wicklow, Leinster, Munster, Connacht, Connemara]
  institutions: [Dáil, Seanad, Oireachtas, Taoiseach, Tánaiste, Garda, Gardaí, Fianna Fáil, Fine Gael, GAA]
'IM':
  names: [Isle of Man]
  demonyms: [Manx]
  institutions: [Tynwald]
'IS':
  names: [Iceland]
  demonyms: [Icelandic, Icelander, Icelanders]
  capital: [Reykjavík]
  cities: [Akureyri, Keflavík]
  regions: [Reykjanes]
  institutions: [Althing]
'IT':
  names: [Italy]
  demonyms: [Italian, Italians, Sicilian, Sardinian, Tuscan, Neapolitan, Venetian, Venetians, Sicilians,
    Milanese]
  capital: [Rome]
  cities: [Milan, Naples, Turin, Palermo, Genoa, Bologna, Florence, Venice, Bari, Catania, Verona, Messina,
    Padua, Trieste, Brescia, Parma, Modena, Taranto, Perugia, Cagliari, Bergamo, Pisa, Siena, Rimini, Ravenna,
    Livorno, Salerno, Bolzano, Pompeii]
  regions: [Sicily, Sardinia, Tuscany, Lombardy, Piedmont, Veneto, Lazio, Campania, Calabria, Puglia, Apulia,
    Emilia-Romagna, Liguria, Umbria, Abruzzo, Basilicata, Molise, Friuli, Trentino, South Tyrol, Lampedusa,
    Capri, Amalfi, Dolomites, Etna, Vesuvius]
  institutions: [Quirinale, Palazzo Chigi, Carabinieri, Istat, Colosseum, Uffizi, Serie A, lire]
'JE':
  names: [Jersey, Channel Islands]
  capital: [St Helier]
'LI':
  names: [Liechtenstein]
  demonyms: [Liechtensteiner]
  capital: [Vaduz]
  cities: [Schaan]
'LT':
  names: [Lithuania]
  demonyms: [Lithuanian, Lithuanians]
  capital: [Vilnius]
  cities: [Kaunas, Klaipėda, Šiauliai]
  institutions: [Seimas]
'LU':
  names: [Luxembourg, Luxemburg]
  demonyms: [Luxembourger, Luxembourgers, Luxembourgish]
  capital: [Luxembourg City]
  cities: [Esch-sur-Alzette]
'LV':
  names: [Latvia]
  demonyms: [Latvian, Latvians]
  capital: [Riga]
  cities: [Daugavpils, Liepāja, Ventspils]
  regions: [Latgale]
  institutions: [Saeima]
'MC':
  names: [Monaco]
  demonyms: [Monégasque]
  cities: [Monte Carlo]
'MD':
  names: [Moldova, Moldavia]
  demonyms: [Moldovan, Moldovans, Moldavian]
  capital: [Chișinău, Kishinev]
  cities: [Tiraspol, Bălți]
  regions: [Transnistria, Gagauzia]
'ME':
  names: [Montenegro]
  demonyms: [Montenegrin, Montenegrins]
  capital: [Podgorica, Titograd]
  cities: [Cetinje, Budva, Kotor, Nikšić]
'MK':
  names: [North Macedonia, Macedonia, FYROM]
  demonyms: [Macedonian, Macedonians, North Macedonian]
  capital: [Skopje]
  cities: [Bitola, Ohrid, Tetovo, Kumanovo]
'MT':
  names: [Malta]
  demonyms: [Maltese]
  capital: [Valletta]
  cities: [Sliema, Birkirkara]
  regions: [Gozo]
'NL':
  names: [Netherlands, Holland]
  demonyms: [Dutch, Dutchman]
  capital: [Amsterdam, The Hague]
  cities: [Rotterdam, Utrecht, Eindhoven, Groningen, Tilburg, Breda, Nijmegen, Arnhem, Haarlem, Maastricht,
    Leiden, Delft, Almere, Enschede]
  regions: [Friesland, Zeeland, Gelderland, North Brabant, Drenthe, Overijssel]
  institutions: [Binnenhof, Schiphol, Rijksmuseum, guilder, guilders]
'NO':
  names: [Norway]
  demonyms: [Norwegian, Norwegians]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø, Tromso, Kristiansand, Narvik, Kirkenes, Lillehammer]
  regions: [Finnmark, Lofoten]
  institutions: [Storting, Norges Bank]
'PL':
  names: [Poland]
  demonyms: [Polish, Poles]
  capital: [Warsaw]
  cities: [Kraków, Cracow, Łódź, Lodz, Wrocław, Wroclaw, Poznań, Gdańsk, Szczecin, Lublin, Katowice,
    Białystok, Bialystok, Gdynia, Rzeszów, Bydgoszcz, Przemyśl]
  regions: [Silesia, Pomerania, Masovia]
  institutions: [Sejm, Auschwitz, zloty, zlotys]
'PT':
  names: [Portugal]
  demonyms: [Portuguese]
  capital: [Lisbon]
  cities: [Porto, Oporto, Braga, Coimbra, Faro, Funchal, Setúbal, Sintra]
  regions: [Algarve, Madeira, Azores, Alentejo]
  institutions: [escudo, escudos]
'RO':
  names: [Romania, Rumania]
  demonyms: [Romanian, Romanians, Rumanian]
  capital: [Bucharest]
  cities: [Cluj, Cluj-Napoca, Timișoara, Iași, Constanța, Brașov, Craiova, Sibiu, Galați]
  regions: [Transylvania, Wallachia]
'RS':
  names: [Serbia, Yugoslavia, Serbia and Montenegro]
  demonyms: [Serbian, Serbians, Serb, Serbs, Yugoslav, Yugoslavs, Yugoslavian]
  capital: [Belgrade]
  cities: [Novi Sad, Niš, Kragujevac, Subotica]
  regions: [Vojvodina]
'RU':
  names: [Russia, Russian Federation, Soviet Union, USSR, U.S.S.R.]
  demonyms: [Russian, Russians, Soviet, Soviets, Chechen, Chechens, Siberian, Muscovites]
  capital: [Moscow]
  cities: [St Petersburg, St. Petersburg, Saint Petersburg, Leningrad, Novosibirsk, Yekaterinburg, Kazan,
    Nizhny Novgorod, Chelyabinsk, Samara, Omsk, Rostov, Rostov-on-Don, Ufa, Krasnoyarsk, Voronezh, Volgograd,
    Stalingrad, Krasnodar, Saratov, Vladivostok, Irkutsk, Khabarovsk, Murmansk, Arkhangelsk, Sochi,
    Kaliningrad, Belgorod, Kursk, Bryansk, Smolensk, Ryazan, Tver, Grozny, Makhachkala, Novorossiysk, Yakutsk,
    Norilsk, Pskov]
  regions: [Siberia, Chechnya, Dagestan, Ingushetia, Tatarstan, Bashkortostan, North Ossetia, Kamchatka,
    Sakhalin, Yakutia, Buryatia, Urals, Baikal, Volga]
  institutions: [Kremlin, Duma, Red Square, FSB, KGB, Roscosmos, Gazprom, Rosneft, Bolshoi, rouble, roubles,
    ruble, rubles]
'SE':
  names: [Sweden]
  demonyms: [Swedish, Swede, Swedes]
  capital: [Stockholm]
  cities: [Gothenburg, Malmö, Uppsala, Örebro, Linköping, Helsingborg, Västerås, Umeå, Luleå, Kiruna]
  regions: [Gotland, Skåne]
  institutions: [Riksdag, Riksbank]
'SI':
  names: [Slovenia]
  demonyms: [Slovenian, Slovenians, Slovene, Slovenes]
  capital: [Ljubljana]
  cities: [Maribor, Koper, Celje]
'SJ':
  names: [Svalbard and Jan Mayen, Svalbard, Jan Mayen]
  capital: [Longyearbyen]
  regions: [Spitsbergen]
'SK':
  names: [Slovakia, Slovak Republic]
  demonyms: [Slovak, Slovaks, Slovakian, Slovakians]
  capital: [Bratislava]
  cities: [Košice, Prešov, Žilina, Banská Bystrica]
'SM':
  names: [San Marino]
  demonyms: [Sammarinese]
  cities: [Serravalle]
'UA':
  names: [Ukraine]
  demonyms: [Ukrainian, Ukrainians, Crimean]
  capital: [Kyiv, Kiev]
  cities: [Kharkiv, Kharkov, Odesa, Odessa, Dnipro, Lviv, Lvov, Zaporizhzhia, Donetsk, Luhansk, Lugansk,
    Mariupol, Kherson, Mykolaiv, Kryvyi Rih, Sumy, Chernihiv, Poltava, Vinnytsia, Zhytomyr, Cherkasy,
    Ternopil, Rivne, Lutsk, Ivano-Frankivsk, Khmelnytskyi, Uzhhorod, Chernivtsi, Kramatorsk, Sloviansk,
    Melitopol, Sevastopol, Simferopol, Chernobyl, Chornobyl]
  regions: [Crimea, Donbas, Donbass, Dnipropetrovsk, Transcarpathia, Volyn]
  institutions: [Verkhovna Rada, Naftogaz, hryvnia]
'VA':
  names: [Vatican City, Vatican, Holy See]
  institutions: [St Peter's Basilica, St Peter's Square, Sistine Chapel]
'XK':
  names: [Kosovo, Kosova]
  demonyms: [Kosovar, Kosovars, Kosovan, Kosovans]
  capital: [Pristina, Prishtina]
  cities: [Mitrovica, Prizren, Gjakova]
