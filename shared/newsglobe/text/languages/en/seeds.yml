# A country's first name is the one that Newsglobe shows.
'AD':
  names: [Andorra]
  demonyms: [Andorran, Andorrans]
  capital: [Andorra la Vella]
'AE':
  names: [United Arab Emirates, UAE, U.A.E.]
  demonyms: [Emirati, Emiratis]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah, Ajman, Fujairah, Ras Al Khaimah, Al Ain, Umm Al Quwain, Jebel Ali]
  institutions: [Burj Khalifa, Adnoc, Sheikh Zayed Road, Saadiyat, Yas Island, Barakah plant, Al Dhafra, DIFC]
  hints: [Etihad Airways, Emirates airline, DP World, Emaar, Mubadala, Masdar, flydubai, Palm Jumeirah,
    Yas Marina, Emirates NBD, Etisalat, Air Arabia, Etihad Rail]
'AF':
  names: [Afghanistan]
  demonyms: [Afghan, Afghans]
  capital: [Kabul]
  cities: [Kandahar, Herat, Mazar-i-Sharif, Jalalabad, Kunduz, Ghazni, Khost, Bagram, Bamiyan]
  regions: [Helmand, Nangarhar, Panjshir, Badakhshan, Kunar, Paktika, Paktia, Balkh, Uruzgan, Baghlan]
  institutions: [Salang, Tora Bora, Pul-e-Charkhi, Wakhan]
  hints: [Taliban, Hazara, Hazaras, Haqqani network, Kam Air]
'AG':
  names: [Antigua and Barbuda, Antigua, Barbuda]
  demonyms: [Antiguan, Antiguans]
  capital: [St. John's]
'AI':
  names: [Anguilla]
  demonyms: [Anguillan, Anguillans]
'AL':
  names: [Albania]
  demonyms: [Albanian, Albanians]
  capital: [Tirana]
  cities: [Durrës, Vlorë, Shkodër, Elbasan]
  institutions: [Sazan, Butrint]
'AM':
  names: [Armenia]
  demonyms: [Armenian, Armenians]
  capital: [Yerevan]
  cities: [Gyumri, Vanadzor]
  regions: [Syunik]
  institutions: [Lake Sevan, Zvartnots]
'AO':
  names: [Angola]
  demonyms: [Angolan, Angolans]
  capital: [Luanda]
  cities: [Huambo, Lobito, Benguela, Lubango]
  regions: [Cabinda]
  institutions: [MPLA, Sonangol]
  hints: [TAAG, Endiama]
'AQ':
  names: [Antarctica]
  demonyms: [Antarctic]
  cities: [McMurdo, Rothera]
  regions: [South Pole, Ross Ice Shelf, Antarctic Peninsula]
'AR':
  names: [Argentina]
  demonyms: [Argentine, Argentines, Argentinian, Argentinians, Argentinean]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, La Plata, Mar del Plata, Tucumán, Salta, Bahía Blanca, Ushuaia,
    Bariloche]
  regions: [Patagonia, Jujuy, Neuquén, Chubut, Entre Ríos, Tierra del Fuego, Vaca Muerta]
  institutions: [Casa Rosada, Peronist, Peronists, YPF, Boca Juniors, River Plate, Kirchnerism, Plaza de Mayo,
    Bombonera, Aconcagua, Indec]
  hints: [Aerolíneas Argentinas, Mercado Libre, Albiceleste, Merval, La Libertad Avanza, Peronism,
    Newell's Old Boys, Vélez Sarsfield]
'AS':
  names: [American Samoa]
  demonyms: [American Samoan, American Samoans]
  capital: [Pago Pago]
  regions: [Tutuila]
'AT':
  names: [Austria]
  demonyms: [Austrian, Austrians, Viennese]
  capital: [Vienna]
  cities: [Graz, Linz, Salzburg, Innsbruck, Klagenfurt, Villach]
  regions: [Tyrol, Styria, Carinthia, Vorarlberg, Burgenland]
  institutions: [Hofburg, schilling, schillings, Red Bull Ring, Musikverein]
  hints: [OMV, Raiffeisen, FPÖ, ÖVP, SPÖ, Erste Bank, Voestalpine, Creditanstalt, ÖBB, Verbund, Strabag]
'AU':
  names: [Australia]
  demonyms: [Australian, Australians, Aussie, Aussies, Queenslander, Queenslanders, Tasmanian, Tasmanians,
    South Australian, West Australian, Western Australian, Aboriginal, Victorian, Victorians, Sydneysiders,
    Torres Strait Islander]
  capital: [Canberra]
  cities: [Sydney, Melbourne, Brisbane, Perth, Adelaide, Hobart, Darwin, Gold Coast, Sunshine Coast,
    Newcastle, Wollongong, Geelong, Townsville, Cairns, Toowoomba, Ballarat, Bendigo, Launceston, Mackay,
    Rockhampton, Bundaberg, Alice Springs, Wagga Wagga, Albury, Dubbo, Mildura, Shepparton, Lismore,
    Byron Bay, Coffs Harbour, Port Macquarie, Broken Hill, Kalgoorlie, Broome, Fremantle, Geraldton, Bunbury,
    Port Hedland, Mount Isa, Whyalla, Mount Gambier, Parramatta, Bondi, Noosa, Armidale, Burnie, Devonport,
    Frankston, Gladstone, Gosford, Goulburn, Hervey Bay, Karratha, Mandurah, Port Augusta, Port Lincoln,
    Tennant Creek, Traralgon, Warrnambool, Wodonga, Wangaratta, Tamworth, Maitland, Cessnock, Nowra, Katoomba,
    Tenterfield, Moree, Ballina, Maroochydore, Caboolture, Gympie, Yeppoon, Echuca, Swan Hill, Morwell,
    Dandenong, Footscray, St Kilda, Cronulla, Bankstown, Blacktown, Campbelltown, Redfern, Maroubra, Coogee,
    Surfers Paradise, Joondalup, Busselton, Esperance, Kununurra, Coober Pedy, Port Pirie, Queanbeyan,
    Batemans Bay]
  regions: [New South Wales, NSW, Victoria, Queensland, Qld, Western Australia, South Australia, Tasmania,
    Northern Territory, Australian Capital Territory, WA, NT, Pilbara, Kimberley, Gippsland, Riverina,
    Illawarra, Hunter Valley, Arnhem Land, Cape York, Torres Strait, Murray-Darling, Great Barrier Reef,
    Northern Rivers, Top End, Nullarbor, Barossa, Yarra, Mornington Peninsula, Whitsundays, Kangaroo Island,
    K'gari, Ningaloo, Latrobe Valley, Macquarie Harbour, Beetaloo, Snowy Mountains]
  institutions: [RBA, ASX, ASIO, ACCC, CSIRO, Centrelink, NDIS, AFL, NRL, Qantas, Uluru, Kakadu, Labor Party,
    ALP, ATO, APRA, Austrac, ICAC, ACTU, Telstra, Anzac Day, AFLW, A-League, NRLW, Matildas, Socceroos,
    Wallabies, MCG, SCG, Gabba, State of Origin, ADF, ASIC, AEMO, AEC, NACC, TGA, CFMEU, Fair Work Commission,
    Productivity Commission, Bureau of Meteorology, Services Australia, Optus, Westpac, Commonwealth Bank,
    Bunnings, Jetstar, Medibank, superannuation, One Nation, Collingwood, Essendon, Wimmera, Australian Open,
    Australia Day, Melbourne Cup, Sydney Opera House, Sheffield Shield, Big Bash, Reserve Bank of Australia,
    Australian Federal Police, National Australia Bank, Virgin Australia, Australia Post, Cricket Australia,
    Rugby Australia, Victoria Police, Sydney Swans, Rabbitohs, Waratahs, Brumbies, Western Bulldogs, Apra,
    Asic, Asio, Aemo, Icac, Nacc, Ibac, Acma, Acoss, Naplan, Deakin University, Princes Highway,
    Great Western Highway, Murray River, North West Shelf, Barangaroo, Manly Beach, Dugald River, Crown Casino,
    Gay and Lesbian Mardi Gras, Northern Beaches, Wieambilla, Freshwater Beach, Fraser Island, Lord Howe Island,
    Hume Highway, Barton Highway, Flinders Street, Banksia Hill, Inland Rail, Health Care Complaints Commission,
    Marvel Stadium, Suncorp Stadium, Accor Stadium, AAMI Park, Kardinia Park, Bellerive Oval, Manuka Oval, WACA,
    Rod Laver Arena, Moonee Valley, Caulfield Cup, Cox Plate, Golden Slipper, Mount Panorama, Bathurst 1000,
    Bells Beach, Stawell Gift, Dark Mofo, Garma festival, Ekka, Moomba, Circular Quay, Darling Harbour, Taronga,
    Federation Square, West Gate Bridge, Badgerys Creek, Bruce Highway, Great Ocean Road, Rottnest, Daintree,
    Thredbo, Cradle Mountain, Bass Strait, Flinders Ranges, Eyre Peninsula, Lake Eyre, Murrumbidgee, Moreton Bay,
    Tiwi Islands, Pine Gap, HMAS, Lucas Heights, Eraring, Loy Yang, Olympic Dam, Don Dale, RMIT, QUT,
    La Trobe University, Griffith University, Curtin University, Flinders University, James Cook University, VCAT,
    NCAT, QCAT, AHPRA, Fair Work Ombudsman, eSafety commissioner, Administrative Review Tribunal,
    Crime and Corruption Commission, Rural Fire Service, Country Fire Authority, State Emergency Service,
    VicRoads, RAAF]
  abbreviations: [Tas, Vic]
  hints: [Labor, federal Labor, Liberal MP, Liberal MPs, Nationals leader, Nationals MP, Nationals senator,
    Greens senator, teal independent, teal independents, teals, crossbench, crossbencher, crossbenchers,
    Senate estimates, state premier, federal election, federal budget, royal commission, Indigenous voice,
    voice to parliament, Closing the Gap, stolen generations, traditional owners, native title, Anzac,
    aged care, bulk billing, bulk-billed, jobseeker, robodebt, negative gearing, cash rate, super fund,
    super funds, Tafe, pokies, bushfire, bushfires, outback, bushland, bikie, bikies, tradie, tradies, ute,
    koala, koalas, kangaroo, kangaroos, wombat, dingo, dingoes, triple zero, Woolworths, Woolies, Coles,
    Wesfarmers, Myer, David Jones, Harvey Norman, JB Hi-Fi, NAB, ANZ, Macquarie, BHP, Fortescue, Woodside,
    AGL, Origin Energy, Snowy Hydro, Transurban, Tabcorp, Sportsbet, Crown Resorts, Star Entertainment, NBN,
    Foxtel, SBS, Triple J, Channel Nine, Channel Seven, Network Ten, Nine Entertainment, Seven West, Logies,
    Archibald prize, Miles Franklin, Aria awards, Brownlow, Vegemite, Pty, All Ordinaries, Lowy Institute,
    Grattan Institute, Monash, ANU, UNSW, councillors, motorway, barrister, KC, GPs, byelection, Yolŋu, Yolngu,
    Yoorrook, Oz Lotto, Latitude Financial, Sonic Healthcare, Clean Energy Council, Hancock Prospecting,
    Chemist Warehouse, Atlassian, Canva, Honey Birdette, Betr, Channel Ten, Guardian Essential, Hecs, Warlpiri,
    Baaka, Comanchero, Legalise Cannabis, Pharmaceutical Benefits Scheme, National Disability Insurance Scheme,
    Austudy, myGov, franking credits, Opal card, Royal Flying Doctor Service, Beyond Blue, NRMA, RACV, RACQ,
    Wiradjuri, Noongar, Wurundjeri, Gadigal, Anangu, Officeworks, Dan Murphy's, Big W, Metcash, Ampol, BlueScope,
    Aurizon, Lendlease, Mirvac, Stockland, GrainCorp, Alinta, Hostplus, Cbus, Bankwest, CommBank, Rex Airlines,
    Sea Eagles, Wests Tigers, Penrith Panthers, GWS Giants, Western Force, Hockeyroos, Wallaroos, Dally M,
    Coleman Medal, Walkley award, Gold Logie, Stella prize, Aacta, Naidoc]
'AW':
  names: [Aruba]
  demonyms: [Aruban, Arubans]
  capital: [Oranjestad]
'AX':
  names: [Åland Islands, Åland]
  demonyms: [Ålanders]
  capital: [Mariehamn]
'AZ':
  names: [Azerbaijan]
  demonyms: [Azerbaijani, Azerbaijanis, Azeri, Azeris]
  capital: [Baku]
  cities: [Sumgait, Stepanakert, Khankendi, Shusha]
  regions: [Nagorno-Karabakh, Karabakh, Nakhchivan, Lachin]
  institutions: [SOCAR]
'BA':
  names: [Bosnia and Herzegovina, Bosnia-Herzegovina, Bosnia, Herzegovina]
  demonyms: [Bosnian, Bosnians, Bosniak, Bosniaks, Bosnian Serb, Bosnian Serbs]
  capital: [Sarajevo]
  cities: [Banja Luka, Mostar, Tuzla, Srebrenica, Zenica, Bihać]
  regions: [Republika Srpska]
  institutions: [Medjugorje, Potočari]
'BB':
  names: [Barbados]
  demonyms: [Barbadian, Barbadians, Bajan]
  capital: [Bridgetown]
'BD':
  names: [Bangladesh, East Pakistan]
  demonyms: [Bangladeshi, Bangladeshis]
  capital: [Dhaka, Dacca]
  cities: [Chittagong, Chattogram, Khulna, Sylhet, Rajshahi, Cox's Bazar, Barisal, Rangpur, Gazipur,
    Narayanganj, Mymensingh, Comilla]
  institutions: [Awami League, Jatiya Sangsad, Rana Plaza, Padma Bridge, Rooppur, Shahbagh, Bhasan Char,
    Kutupalong, Rapid Action Battalion]
  hints: [taka, Grameen, Chhatra League, Jatiya Party, bKash, BGMEA, Hefazat-e-Islam]
'BE':
  names: [Belgium]
  demonyms: [Belgian, Belgians, Flemish, Walloon]
  capital: [Brussels]
  cities: [Antwerp, Ghent, Bruges, Liège, Charleroi, Leuven, Namur, Ostend, Zeebrugge, Mechelen, Ypres]
  regions: [Flanders, Wallonia]
  institutions: [Anderlecht, Molenbeek, Atomium]
  hints: [Club Brugge, Vlaams Belang, Solvay, Sabena, Proximus, KBC, Umicore, Spa-Francorchamps, N-VA, SNCB,
    Bpost, Belfius, Colruyt]
'BF':
  names: [Burkina Faso, Burkina, Upper Volta]
  demonyms: [Burkinabè]
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso, Koudougou, Ouahigouya, Djibo]
'BG':
  names: [Bulgaria]
  demonyms: [Bulgarian, Bulgarians]
  capital: [Sofia]
  cities: [Plovdiv, Varna, Burgas, Stara Zagora]
  hints: [GERB, Ludogorets, Bulgargaz]
'BH':
  names: [Bahrain]
  demonyms: [Bahraini, Bahrainis]
  capital: [Manama]
  cities: [Muharraq, Riffa, Sakhir]
  hints: [Arab Banking Corp]
'BI':
  names: [Burundi]
  demonyms: [Burundian, Burundians]
  capital: [Gitega]
  cities: [Bujumbura, Ngozi]
'BJ':
  names: [Benin, Dahomey]
  demonyms: [Beninese]
  capital: [Porto-Novo]
  cities: [Cotonou, Parakou, Ouidah, Abomey]
'BL':
  names: [Saint Barthélemy, St Barts, St Barths]
  capital: [Gustavia]
'BM':
  names: [Bermuda]
  demonyms: [Bermudian, Bermudians]
'BN':
  names: [Brunei]
  demonyms: [Bruneian, Bruneians]
  capital: [Bandar Seri Begawan]
'BO':
  names: [Bolivia]
  demonyms: [Bolivian, Bolivians]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, El Alto, Santa Cruz de la Sierra, Oruro, Potosí, Uyuni]
  regions: [Chapare]
  institutions: [Comibol]
  hints: [YPFB]
'BQ':
  names: [Caribbean Netherlands, Bonaire, Sint Eustatius]
  capital: [Kralendijk]
'BR':
  names: [Brazil, Brasil]
  demonyms: [Brazilian, Brazilians]
  capital: [Brasília]
  cities: [São Paulo, Rio de Janeiro, Rio, Belo Horizonte, Fortaleza, Manaus, Recife, Porto Alegre, Curitiba,
    Belém, Goiânia, Campinas, Santos, Florianópolis, Paranaguá]
  regions: [Bahia, Minas Gerais, Amazonas, Mato Grosso, Rio Grande do Sul, Paraná, Pernambuco, Ceará,
    Santa Catarina, Rondônia, Roraima, Maranhão, Goiás, Pantanal, Cerrado]
  institutions: [Planalto, Itamaraty, Petrobras, Copacabana, Maracanã, cruzado, cruzeiro, Flamengo, Palmeiras,
    Fluminense, Botafogo, Brasileirão, Ibama, Funai, Bovespa, Sambadrome, Christ the Redeemer, Javari Valley,
    Anvisa, IBGE]
  hints: [Embraer, Itaú, Bradesco, Eletrobras, JBS, Nubank, Globo, favela, favelas, Yanomami, reais,
    Amazon rainforest, Interlagos, Seleção, Bolsa Família, Comando Vermelho, Primeiro Comando da Capital, Selic,
    BNDES, Braskem, Sabesp, Grêmio, Kayapó, Munduruku]
'BS':
  names: [Bahamas]
  demonyms: [Bahamian, Bahamians]
  capital: [Nassau]
  regions: [Grand Bahama, Abaco, Exuma]
'BT':
  names: [Bhutan]
  demonyms: [Bhutanese]
  capital: [Thimphu]
  cities: [Paro, Punakha]
'BV':
  names: [Bouvet Island]
'BW':
  names: [Botswana, Bechuanaland]
  demonyms: [Botswanan, Botswanans, Batswana, Motswana]
  capital: [Gaborone]
  cities: [Francistown, Maun]
  regions: [Okavango]
  institutions: [Makgadikgadi]
  hints: [Debswana]
'BY':
  names: [Belarus, Byelorussia, Belorussia]
  demonyms: [Belarusian, Belarusians, Belarussian, Byelorussian]
  capital: [Minsk]
  cities: [Gomel, Grodno, Vitebsk, Mogilev, Brest]
  hints: [Belavia, Belaruskali, Viasna, BATE Borisov]
'BZ':
  names: [Belize, British Honduras]
  demonyms: [Belizean, Belizeans]
  capital: [Belmopan]
  cities: [Belize City]
'CA':
  names: [Canada]
  demonyms: [Canadian, Canadians, Québécois, Quebecers, Albertans, Ontarians, British Columbians]
  capital: [Ottawa]
  cities: [Toronto, Montréal, Vancouver, Calgary, Edmonton, Winnipeg, Quebec City, Hamilton, Mississauga,
    Brampton, Kitchener, Halifax, Saskatoon, Regina, Gatineau, Laval, Burnaby, Kelowna, Kamloops, Nanaimo,
    Abbotsford, Oshawa, Guelph, Sudbury, Thunder Bay, Moncton, Fredericton, Charlottetown, St. John's,
    Whitehorse, Yellowknife, Iqaluit, Lethbridge, Red Deer, Fort McMurray, Sherbrooke, Banff, Etobicoke,
    Saint John, Barrie, Markham, Niagara Falls, Medicine Hat, Moose Jaw, Prince Rupert, Chilliwack, Coquitlam,
    Trois-Rivières, Saguenay, Timmins, Sault Ste Marie, Grande Prairie, Whistler, Sarnia]
  regions: [Ontario, Québec, British Columbia, B.C., Alberta, Manitoba, Saskatchewan, Nova Scotia,
    New Brunswick, Newfoundland, Newfoundland and Labrador, Labrador, Prince Edward Island, P.E.I., Yukon,
    Nunavut, Northwest Territories, N.W.T., N.S., N.B., N.L., Sask, Vancouver Island, Cape Breton, Okanagan,
    Maritimes]
  institutions: [Parliament Hill, RCMP, Mounties, Rideau Hall, Bloc Québécois, NDP, CSIS, TSX, loonie,
    Bank of Canada, Bay Street, First Nations, Maple Leafs, Canadiens, Canucks, Blue Jays, CFL,
    McGill University, Loblaw, Via Rail, WestJet, Hydro-Québec, CRTC, OPP, Air Canada, Toronto Raptors,
    Edmonton Oilers, Calgary Flames, Ottawa Senators, Winnipeg Jets, Grey Cup, Statistics Canada,
    Health Canada, Canada Post, Hockey Canada, Canada Day, Rideau Canal, Queen's Park, Rogers Centre, Bell Centre,
    Rogers Place, Rogers Arena, Saddledome, Circuit Gilles Villeneuve, Woodbine Racetrack, CN Tower,
    Nathan Phillips Square, Yonge Street, Gardiner Expressway, Don Valley Parkway, Highway 401, Highway 407,
    Coquihalla, Confederation Bridge, Pearson airport, Billy Bishop airport, Granville Island, Winterlude,
    Massey Hall, Jasper National Park, Kananaskis, Algonquin Park, Muskoka, Bay of Fundy, Haida Gwaii,
    Baffin Island, Nunavik, Laurentians, Eastern Townships, Fraser Valley, Fraser River, Lower Mainland, Kootenay,
    Muskrat Falls, Valcartier, Peel Region, Grassy Narrows, UBC, McMaster University, Dalhousie University,
    Carleton University, Wilfrid Laurier, Memorial University, UQAM, SickKids, CAMH, SPVM, Peel police, CBSA,
    IRCC, CFIA, CMHC, OSFI, Fintrac, StatCan, Court of King's Bench, Metrolinx, GO Transit, OC Transpo,
    WorkSafeBC, LCBO, TDSB, HMCS, RCAF]
  abbreviations: [Alta, Man, Nfld, Ont, Que]
  hints: [CBC, CTV, Oilers, Raptors, Tim Hortons, Shopify, Bombardier, Enbridge, Suncor, Cenovus, TC Energy,
    Trans Mountain, Barrick, Teck, Noranda, Inco, Alcan, Falconbridge, Cominco, Petro-Canada, Imperial Oil,
    Scotiabank, CIBC, RBC, BMO, TD Bank, Toronto-Dominion, Manulife, Telus, Rogers Communications,
    Canadian Tire, Sobeys, Hudson's Bay, Canadian Pacific, Nortel, Northern Telecom, Magna International,
    Métis, Inuit, residential school, residential schools, oil sands, oilsands, MPP, Ltee, federal election,
    federal budget, byelection, Thanksgiving, Stanley Cup, Juno Awards, Labatt, Cargojet, Purolator, RRSP, RRSPs,
    TFSA, Old Age Security, Guaranteed Income Supplement, OHIP, ODSP, notwithstanding clause,
    Charter of Rights and Freedoms, Mi'kmaq, Mi'kmaw, Innu, Wet'suwet'en, Nisga'a, Unifor, CUPW, OPSEU,
    Terry Fox Run, Loblaws, Shoppers Drug Mart, Dollarama, Couche-Tard, Jean Coutu, Desjardins Group,
    Laurentian Bank, Wealthsimple, Interac, Caisse de dépôt, Videotron, Cogeco, Corus Entertainment, Cineplex,
    SaskTel, SaskPower, Hydro One, Bruce Power, Nutrien, Cameco, Syncrude, Coastal GasLink, Stelco, Algoma Steel,
    Canfor, AtkinsRéalis, CN Rail, CPKC, Air Transat, Porter Airlines, Flair Airlines, Habs, Leafs, Roughriders,
    Blue Bombers, Stampeders, Alouettes, Tiger-Cats, Redblacks, Whitecaps FC, QMJHL, Giller Prize,
    Polaris Music Prize]
'CC':
  names: [Cocos (Keeling) Islands, Cocos Islands, Keeling Islands]
'CD':
  names: [Democratic Republic of the Congo, Democratic Republic of Congo, DR Congo, DRC, DRCongo,
    Congo-Kinshasa, Congo, Zaire, Belgian Congo]
  demonyms: [Congolese, Zairean, Zaireans, Zairian]
  capital: [Kinshasa]
  cities: [Lubumbashi, Goma, Bukavu, Kisangani, Mbuji-Mayi, Kananga, Kolwezi, Bunia, Beni, Butembo, Uvira,
    Matadi, Mbandaka]
  regions: [Kivu, North Kivu, South Kivu, Katanga, Shaba, Ituri, Kasai, Equateur, Virunga]
  institutions: [Gécamines, Nyiragongo, Inga dam, Kamoa-Kakula, Tenke Fungurume, Makala prison]
  hints: [M23, Monusco, FARDC, TP Mazembe, Codeco, Wazalendo, Mai-Mai, Banyamulenge]
'CF':
  names: [Central African Republic]
  demonyms: [Central African]
  capital: [Bangui]
  cities: [Bambari, Bossangoa, Berbérati]
'CG':
  names: [Republic of the Congo, Republic of Congo, Congo Republic, Congo-Brazzaville, Congo]
  demonyms: [Congolese]
  capital: [Brazzaville]
  cities: [Pointe-Noire, Dolisie]
'CH':
  names: [Switzerland]
  demonyms: [Swiss]
  capital: [Bern, Berne]
  cities: [Zürich, Geneva, Basel, Basle, Lausanne, Lucerne, Lugano, Davos, St Moritz, Zermatt, St Gallen,
    Winterthur, Zug]
  regions: [Valais, Ticino, Vaud, Graubünden]
  institutions: [SNB, Credit Suisse, UBS, Matterhorn, Swiss National Bank, Jungfrau, Eiger, Gotthard, Wengen,
    EPFL]
  hints: [Nestlé, Novartis, Swatch, Swisscom, Swissair, Glencore, Finma, Julius Baer, Ciba-Geigy, Sandoz,
    Holcim, Cern, Dignitas, Givaudan, Migros, Swissmedic, Syngenta]
'CI':
  names: [Côte d'Ivoire, Ivory Coast]
  demonyms: [Ivorian, Ivorians, Ivorien]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké, Korhogo, Daloa]
  hints: [ASEC Mimosas, PDCI, RHDP]
'CK':
  names: [Cook Islands]
  demonyms: [Cook Islander, Cook Islanders]
  capital: [Avarua]
  regions: [Rarotonga, Aitutaki]
'CL':
  names: [Chile]
  demonyms: [Chilean, Chileans]
  capital: [Santiago]
  cities: [Valparaíso, Concepción, Antofagasta, Viña del Mar, Iquique, Temuco, Punta Arenas, Arica]
  regions: [Atacama, Araucanía, Patagonia, Easter Island, Rapa Nui, Biobío]
  institutions: [La Moneda, Codelco, Torres del Paine, Chuquicamata, El Teniente, Paranal, Chiloé]
  hints: [Mapuche, Colo-Colo, SQM, Escondida, Cencosud, Falabella, Enap]
'CM':
  names: [Cameroon, Cameroun]
  demonyms: [Cameroonian, Cameroonians]
  capital: [Yaoundé]
  cities: [Douala, Bamenda, Garoua, Maroua, Buea, Bafoussam]
  hints: [Indomitable Lions, Ambazonia]
'CN':
  names: [China, People's Republic of China, PRC]
  demonyms: [Chinese, Tibetan, Tibetans, Uyghur, Uyghurs, Uighur, Uighurs]
  capital: [Beijing, Peking]
  cities: [Shanghai, Guangzhou, Shenzhen, Tianjin, Chongqing, Chengdu, Wuhan, Nanjing, Nanking, Hangzhou,
    Xi'an, Xian, Shenyang, Harbin, Qingdao, Dalian, Suzhou, Zhengzhou, Changsha, Jinan, Kunming, Xiamen,
    Fuzhou, Ningbo, Hefei, Changchun, Shijiazhuang, Taiyuan, Nanning, Nanchang, Guiyang, Lanzhou, Urumqi,
    Kashgar, Lhasa, Hohhot, Dongguan, Foshan, Zhuhai, Wuxi, Wenzhou, Yiwu, Sanya, Haikou, Tangshan, Guilin]
  regions: [Anhui, Fujian, Gansu, Guangdong, Guangxi, Guizhou, Hainan, Hebei, Heilongjiang, Henan, Hubei,
    Hunan, Jiangsu, Jiangxi, Jilin, Liaoning, Qinghai, Shaanxi, Shandong, Shanxi, Sichuan, Yunnan, Zhejiang,
    Xinjiang, Tibet, Ningxia, Inner Mongolia, Manchuria, Yangtze]
  institutions: [Zhongnanhai, Great Hall of the People, National People's Congress, CCP,
    People's Liberation Army, PBOC, Tiananmen, Forbidden City, Great Wall, yuan, renminbi, Alibaba, Tencent,
    Baidu, Huawei, Evergrande, Sinopec, Weibo, Tsinghua, Air China, China Eastern, China Southern,
    Chinese Communist Party, People's Bank of China, Three Gorges, Yellow River, Belt and Road, Shenzhou,
    Tiangong, Lujiazui, Zhongguancun, Xiong'an, Diaoyutai, Temple of Heaven, Terracotta Army, Potala Palace,
    Shaolin Temple, Jiuzhaigou, Taklamakan, Pearl River Delta, Canton Fair, Fudan, Renmin University, CPPCC,
    Central Commission for Discipline Inspection, National Development and Reform Commission, NDRC, CSRC,
    State Administration for Market Regulation, Cyberspace Administration]
  hints: [BYD, Xiaomi, ByteDance, WeChat, Douyin, Geely, Nio, Xpeng, CATL, SMIC, ZTE, Lenovo, Pinduoduo,
    Meituan, Ant Group, Country Garden, Vanke, PetroChina, CNOOC, Cosco, Comac, ICBC, DeepSeek, Xinhua, PLA,
    Politburo Standing Committee, Cultural Revolution, Ping An, Communist Youth League,
    United Front Work Department, gaokao, CSI 300, Kweichow Moutai, Citic, Sinochem, Sinopharm, Baowu, Chinalco,
    Cofco, CRRC, CNPC, State Grid, SAIC Motor, Changan, Li Auto, Zeekr, Leapmotor, Haier, Midea, iFlytek,
    SenseTime, Kuaishou, Bilibili, Xiaohongshu, Didi Chuxing, Luckin, Sunac]
'CO':
  names: [Colombia]
  demonyms: [Colombian, Colombians]
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla, Cartagena, Cúcuta, Bucaramanga, Santa Marta, Buenaventura]
  regions: [Antioquia, Cauca, Chocó, Nariño, Catatumbo, Arauca, Putumayo, La Guajira, Caquetá]
  institutions: [Ecopetrol, Tayrona, Cerrejón, TransMilenio, Special Jurisdiction for Peace]
  hints: [Farc, ELN, Avianca, Bancolombia, Gulf Clan, Clan del Golfo, Millonarios]
'CR':
  names: [Costa Rica]
  demonyms: [Costa Rican, Costa Ricans]
  capital: [San José]
  cities: [Alajuela, Puntarenas]
  regions: [Guanacaste]
  hints: [Saprissa, Alajuelense]
'CU':
  names: [Cuba]
  demonyms: [Cuban, Cubans]
  capital: [Havana]
  cities: [Santiago de Cuba, Camagüey, Holguín, Matanzas, Guantánamo, Varadero, Cienfuegos]
  regions: [Pinar del Río]
  hints: [Etecsa, Ladies in White]
'CV':
  names: [Cape Verde, Cabo Verde]
  demonyms: [Cape Verdean, Cape Verdeans]
  capital: [Praia]
  cities: [Mindelo]
'CW':
  names: [Curaçao, Netherlands Antilles]
  demonyms: [Curaçaoan]
  capital: [Willemstad]
'CX':
  names: [Christmas Island]
  capital: [Flying Fish Cove]
'CY':
  names: [Cyprus]
  demonyms: [Cypriot, Cypriots, Greek Cypriot, Greek Cypriots, Turkish Cypriot, Turkish Cypriots]
  capital: [Nicosia]
  cities: [Limassol, Larnaca, Paphos, Famagusta, Ayia Napa, Kyrenia]
  institutions: [Varosha]
  hints: [Apoel]
'CZ':
  names: [Czechia, Czech Republic, Czechoslovakia]
  demonyms: [Czech, Czechs, Czechoslovak, Czechoslovakian]
  capital: [Prague]
  cities: [Brno, Ostrava, Plzeň, Pilsen, Olomouc, Karlovy Vary]
  regions: [Bohemia, Moravia]
  institutions: [Wenceslas Square, Charles Bridge]
  hints: [Škoda, koruna, CEZ, Sparta Prague, Slavia Prague, Agrofert]
'DE':
  names: [Germany, West Germany, East Germany, GDR, Deutschland, W. Germany]
  demonyms: [German, Germans, West German, West Germans, East German, East Germans, Bavarian, Berliners,
    W. German]
  capital: [Berlin]
  cities: [Bonn, Hamburg, Munich, Cologne, Frankfurt, Stuttgart, Düsseldorf, Duesseldorf, Leipzig, Dortmund,
    Essen, Bremen, Dresden, Hanover, Hannover, Nuremberg, Duisburg, Bochum, Wuppertal, Bielefeld, Münster,
    Mannheim, Karlsruhe, Augsburg, Wiesbaden, Aachen, Kiel, Chemnitz, Magdeburg, Freiburg, Mainz, Lübeck,
    Erfurt, Rostock, Kassel, Potsdam, Saarbrücken, Heidelberg, Wolfsburg, Leverkusen, Ludwigshafen, Darmstadt]
  regions: [Bavaria, Saxony, Lower Saxony, Saxony-Anhalt, Thuringia, Brandenburg, Hesse, Baden-Württemberg,
    North Rhine-Westphalia, Rhineland-Palatinate, Rhineland, Saarland, Schleswig-Holstein, Mecklenburg, Ruhr,
    Black Forest]
  institutions: [Bundestag, Bundesrat, Bundesbank, Bundeswehr, Reichstag, Bundesliga, Deutsche Bahn, CDU, SPD,
    DAX, Deutschmark, Deutsche Mark, D-mark, D-marks, mln marks, billion marks, million marks, AfD, CSU, FDP,
    Bayern, Borussia, Schalke, Lufthansa, Volkswagen, Siemens, Commerzbank, Deutsche Bank, Thyssenkrupp, BASF,
    Rheinmetall, IG Metall, Oktoberfest, Berlinale, Bayern Munich, Borussia Dortmund, Bayer Leverkusen,
    RB Leipzig, Eintracht Frankfurt, Union Berlin, Werder Bremen, Berlin Wall, Brandenburg Gate,
    Alternative für Deutschland, Die Linke, Bafin, DFB, Ravensbrück, Belsen, Westfalenstadion, Signal Iduna Park,
    Nürburgring, Sachsenring, Alexanderplatz, Berghain, Checkpoint Charlie, Humboldt Forum, Charité,
    Bellevue Palace, Elbphilharmonie, Reeperbahn, Neuschwanstein, Zugspitze, Garmisch, Sylt, Rügen, Documenta,
    Gamescom, Buchenwald, Robert Koch Institute, Destatis, Bundesnetzagentur, Bundeskartellamt, Verfassungsschutz]
  hints: [BMW, Mercedes-Benz, Daimler, Porsche, Audi, VW, Opel, Bosch, Bayer, Hoechst, Allianz, Adidas,
    Deutsche Telekom, Deutsche Post, Dresdner Bank, RWE, Uniper, Infineon, BioNTech, Wirecard, Thyssen, Krupp,
    Mannesmann, Axel Springer, Der Spiegel, Bild, ZDF, GmbH, autobahn, Stasi, debt brake, Deutsche Börse, Evonik,
    Lanxess, Software AG, DZ Bank, Hapag-Lloyd, Christian Social Union, Christian Democratic Union, Reichsbürger,
    Bürgergeld, Energiewende, Deutschlandticket, Mittelstand, Ifo institute, ZEW, KfW, Sparkasse, Vonovia, EnBW,
    Fraport, Eurowings, Edeka, Rewe, Zalando, Schaeffler, Hensoldt, Covestro, ProSiebenSat.1, Tatort, Hoffenheim]
'DJ':
  names: [Djibouti]
  demonyms: [Djiboutian, Djiboutians]
  capital: [Djibouti City]
  cities: [Tadjoura, Obock]
'DK':
  names: [Denmark]
  demonyms: [Danish, Dane, Danes]
  capital: [Copenhagen]
  cities: [Aarhus, Odense, Aalborg, Esbjerg, Roskilde]
  regions: [Jutland, Bornholm, Funen]
  institutions: [Folketing, Christiansborg, Tivoli Gardens, Great Belt, Rigshospitalet]
  hints: [Novo Nordisk, Maersk, Ørsted, Vestas, Danske Bank, Carlsberg, Midtjylland, Nordsjælland]
'DM':
  names: [Dominica]
  capital: [Roseau]
'DO':
  names: [Dominican Republic]
  demonyms: [Dominican, Dominicans]
  capital: [Santo Domingo]
  cities: [Punta Cana, Puerto Plata, Santiago de los Caballeros]
'DZ':
  names: [Algeria]
  demonyms: [Algerian, Algerians]
  capital: [Algiers]
  cities: [Oran, Constantine, Annaba, Blida, Sétif, Tlemcen, Tizi Ouzou, Tindouf, Tamanrasset, Béjaïa]
  regions: [Kabylie]
  institutions: [Sonatrach]
  hints: [Sonelgaz, Air Algérie]
'EC':
  names: [Ecuador]
  demonyms: [Ecuadorian, Ecuadorians, Ecuadorean, Ecuadoreans, Ecuadoran]
  capital: [Quito]
  cities: [Guayaquil, Cuenca, Esmeraldas, Manta]
  regions: [Galápagos, Guayas, Yasuní]
  institutions: [Petroecuador]
  hints: [Los Choneros, Conaie, Waorani, Independiente del Valle]
'EE':
  names: [Estonia]
  demonyms: [Estonian, Estonians]
  capital: [Tallinn]
  cities: [Tartu, Narva, Pärnu]
  regions: [Saaremaa]
  institutions: [Riigikogu]
'EG':
  names: [Egypt, United Arab Republic]
  demonyms: [Egyptian, Egyptians]
  capital: [Cairo]
  cities: [Alexandria, Giza, Luxor, Aswan, Port Said, Suez, Ismailia, Sharm el-Sheikh, Hurghada, El Arish,
    Mansoura, Asyut, Minya]
  regions: [Sinai, Nile Delta]
  institutions: [Suez Canal, Al-Azhar, Tahrir Square, Valley of the Kings, Great Pyramid, Saqqara, Karnak,
    New Administrative Capital]
  hints: [Al Ahly, Zamalek, EgyptAir, pharaoh, pharaohs, Tutankhamun]
'EH':
  names: [Western Sahara]
  demonyms: [Sahrawi, Sahrawis, Saharawi]
  capital: [Laayoune]
  cities: [Dakhla]
  institutions: [Polisario]
'ER':
  names: [Eritrea]
  demonyms: [Eritrean, Eritreans]
  capital: [Asmara]
  cities: [Massawa, Assab, Keren]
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
  institutions: [Moncloa, Guardia Civil, La Liga, Sagrada Família, Alhambra, peseta, pesetas, Atlético, Barça,
    Camp Nou, Bernabéu, Copa del Rey, Renfe, Iberdrola, Telefónica, Inditex, PSOE, Prado, Real Madrid,
    Atlético Madrid, Athletic Bilbao, Real Sociedad, Real Betis, LaLiga, Vuelta a España, Costa Blanca,
    Vuelta Femenina, Zarzuela Palace, Puerta del Sol, Las Ramblas, Montjuïc, Park Güell, El Prat, Las Ventas,
    Mestalla, San Mamés, Mar Menor, Teide, El Hierro, Tomatina, Las Fallas, Audiencia Nacional, Mossos,
    Ertzaintza, Generalitat, Aemet, CNMV, CNMC]
  hints: [Santander, BBVA, CaixaBank, Repsol, Iberia, Mercadona, Endesa, Podemos, Partido Popular, El País,
    Ibex, bullfighting, bullfighter, Rayo Vallecano, Espanyol, Osasuna, Celta, Vox party, Junts,
    Esquerra Republicana, EH Bildu, Aena, Adif, Talgo, Vueling, Air Europa, Naturgy, Red Eléctrica, Acciona,
    Ferrovial, Navantia, Cellnex, Bankinter, Mapfre, Grifols, El Corte Inglés, RTVE, Alavés, RFEF, Liga F,
    Goya awards]
'ET':
  names: [Ethiopia, Abyssinia]
  demonyms: [Ethiopian, Ethiopians, Tigrayan, Tigrayans, Oromo]
  capital: [Addis Ababa]
  cities: [Dire Dawa, Mekelle, Gondar, Bahir Dar, Hawassa, Lalibela, Axum]
  regions: [Tigray, Amhara, Oromia, Ogaden, Afar, Gambella]
  institutions: [Danakil, Omo Valley, Lake Tana, Bole airport]
  hints: [TPLF, birr, Ethiopian Airlines, Fano militia, Prosperity Party, Ethio Telecom]
'FI':
  names: [Finland]
  demonyms: [Finnish, Finns]
  capital: [Helsinki]
  cities: [Espoo, Tampere, Turku, Oulu, Vantaa, Rovaniemi, Lahti]
  regions: [Lapland]
  institutions: [Eduskunta, markka]
  hints: [Nokia, Finnair, Fortum, Neste, Olkiluoto, National Coalition Party, Wärtsilä, Stora Enso, Fingrid,
    Veikkausliiga]
'FJ':
  names: [Fiji]
  demonyms: [Fijian, Fijians]
  capital: [Suva]
  cities: [Nadi, Lautoka]
  regions: [Viti Levu, Vanua Levu]
'FK':
  names: [Falkland Islands, Falklands, Malvinas]
  demonyms: [Falkland Islanders]
  capital: [Port Stanley]
'FM':
  names: [Micronesia, Federated States of Micronesia]
  demonyms: [Micronesian, Micronesians]
  capital: [Palikir]
  regions: [Pohnpei, Chuuk, Kosrae]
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
    Eiffel Tower, Champs-Élysées, Sorbonne, National Rally, Rassemblement National, CGT, CFDT, PSG, Ligue 1,
    Roland Garros, Stade de France, Parc des Princes, EDF, Renault, TotalEnergies, Société Générale,
    BNP Paribas, Carrefour, LVMH, Air France, Paris Saint-Germain, French Open, Tour de France,
    Notre-Dame cathedral, Académie Française, Musée d'Orsay, Pompidou Centre, Bastille Day, Mont Saint-Michel,
    France Unbowed, La France Insoumise, Les Républicains, Constitutional Council, Insee, RATP, CAC 40,
    Montmartre, Dauphiné, Place de la Concorde, Place de la République, Grand Palais, Tuileries, Invalides,
    Palais Garnier, Comédie-Française, Moulin Rouge, Gare du Nord, Charles de Gaulle airport, Orly airport,
    La Santé prison, Croisette, Camargue, Alpe d'Huez, Mont Ventoux, Tourmalet, Stade Vélodrome, Lascaux,
    Sciences Po, Conseil d'État, Cour des Comptes, DGSE, DGSI, CNRS, Arcom]
  hints: [Assemblée, gendarmes, gendarmerie, banlieue, banlieues, gilets jaunes, yellow vests, Les Bleus,
    Top 14, Notre-Dame, Charlie Hebdo, Le Figaro, Bataclan, Goncourt, César awards, Peugeot, Citroën, Airbus,
    Dassault, Thales, Alstom, Safran, Sanofi, Danone, L'Oréal, Kering, Hermès, Vivendi, Engie, Veolia,
    Bouygues, Crédit Agricole, Crédit Lyonnais, Paribas, Saint-Gobain, Elf Aquitaine, Pechiney, Rhône-Poulenc,
    Auchan, Pernod Ricard, Faurecia, Ubisoft, Air Liquide, Lagardère, Les Arts Florissants, Medef, Force Ouvrière,
    FNSEA, New Popular Front, Livret A, TGV, Framatome, Naval Group, Eiffage, Vinci Autoroutes, Valeo, Capgemini,
    Natixis, Crédit Mutuel, Bpifrance, Intermarché, Galeries Lafayette, Lactalis, TF1, Ligue 2, Stade Toulousain,
    Racing 92]
'GA':
  names: [Gabon]
  demonyms: [Gabonese]
  capital: [Libreville]
  cities: [Port-Gentil, Franceville]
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
    Whitby, Whitehaven, Worthing, Yeovil, Glastonbury, Mayfair, Notting Hill, Canary Wharf, Covent Garden,
    Accrington, Aldershot, Altrincham, Ashford, Barnet, Barrow-in-Furness, Bexhill, Bexley, Bicester,
    Bognor Regis, Bootle, Braintree, Camberwell, Cannock, Chatham, Chippenham, Chorley, Cirencester, Clacton,
    Clapham, Cumbernauld, Dagenham, Dalston, Dartford, Dewsbury, Didcot, East Kilbride, Epping, Epsom, Euston,
    Farnborough, Felixstowe, Gillingham, Grangemouth, Grantham, Hammersmith, Hampstead, Harwich, Hatfield,
    Hillingdon, Holyhead, Horsham, Keighley, Kendal, Kidderminster, Kirkcaldy, Knightsbridge, Leamington Spa,
    Maidenhead, Neath, Newbury, Oban, Pontefract, Pontypridd, Poole, Portadown, Ramsgate, Redditch, Reigate,
    Rhyl, Runcorn, Sevenoaks, Shoreditch, South Shields, St Andrews, St Ives, Stafford, Stornoway, Strabane,
    Stratford-upon-Avon, Streatham, Stroud, Thurrock, Tonbridge, Trafford, Walton-on-Thames, West Bromwich,
    Whitechapel, Whitstable, Widnes, Woolwich, Workington, Worksop]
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
    Pennines, Scottish Borders, Cairngorms, Wearside, Western Isles, Cumbrian, Yorkshire Dales,
    Brecon Beacons, Loch Ness, Loch Lomond, Ben Nevis, Mersey, Humber, Solent, Windermere, Chilterns,
    South Downs, Norfolk Broads, home counties, West Country, Lough Neagh]
  institutions: [Downing Street, Westminster, Whitehall, House of Commons, House of Lords, Holyrood, Stormont,
    Senedd, Buckingham Palace, Windsor Castle, Kensington Palace, Balmoral, Home Office, Scotland Yard,
    Met Police, Metropolitan Police, Old Bailey, Bank of England, Exchequer, NHS, HMRC, DWP, Ofcom, Ofgem,
    Ofsted, Ofwat, Met Office, MI5, MI6, GCHQ, RAF, Royal Navy, Royal Mail, Network Rail, Tory, Tories,
    Labour, Lib Dems, SNP, Plaid Cymru, DUP, FTSE, Premier League, Heathrow, Gatwick, Stonehenge, sterling,
    stg, Liberal Democrats, Lib Dem, Conservative Party, Foreign Office, Cabinet Office, Ministry of Defence,
    MoD, Defra, DVLA, Ofqual, ONS, OBR, TfL, TUC, BMA, RSPCA, RNLI, GCSE, GCSEs, MSP, MSPs, PSNI,
    Crown Prosecution Service, Church of England, National Trust, British Museum, Sandringham, Stansted,
    FA Cup, PMQs, BBC, ITV, Channel 4, No 10, Number 10, Reform UK, Ukip, Brexit, HM Treasury, HS2, CQC, FCA,
    CMA, IOPC, DfE, DHSC, UKHSA, Environment Agency, Financial Conduct Authority,
    Competition and Markets Authority, Charity Commission, National Crime Agency, Serious Fraud Office,
    National Audit Office, Office for National Statistics, Office for Budget Responsibility,
    Institute for Fiscal Studies, Resolution Foundation, Citizens Advice, Companies House, Border Force,
    crown court, home secretary, shadow chancellor, chancellor of the exchequer, council tax,
    universal credit, A-levels, RMT, Aslef, Unison, GMB, NEU, RCN, CBI, NFU, RSPB, NSPCC, English Heritage,
    Thames Water, British Gas, Post Office, Tesco, Sainsbury's, Asda, Morrisons, Waitrose, Marks & Spencer,
    M&S, John Lewis, Greggs, Wetherspoons, NatWest, Lloyds Bank, Lloyds Banking Group, Oxford University,
    Cambridge University, UCL, LSE, Imperial College, Eton, Tate Modern, Tate Britain, Royal Albert Hall,
    Royal Opera House, Barbican, Old Vic, West End, Grenfell Tower, Westminster Abbey, Trafalgar Square,
    Murrayfield, Old Trafford, Anfield, Stamford Bridge, Goodison Park, Villa Park, Elland Road, Hampden Park,
    Ibrox, Edgbaston, Headingley, Trent Bridge, Silverstone, Aintree, Ascot, Arsenal, Chelsea, Everton,
    Aston Villa, West Ham, Fulham, Brentford, Crystal Palace, Man City, Man United, Man Utd, Millwall,
    West Brom, QPR, Saracens, Harlequins, Lionesses, EFL, WSL, RFU, Carabao Cup, Women's Super League,
    County Championship, Manchester United, Manchester City, Newcastle United, Nottingham Forest,
    Leeds United, Leicester City, Sheffield United, Sheffield Wednesday, Tottenham Hotspur,
    Wolverhampton Wanderers, Birmingham City, Bristol City, Norwich City, Stoke City, Ipswich Town,
    Luton Town, Leicester Tigers, Northampton Saints, Exeter Chiefs, Scottish Premiership, Grand National,
    Cheltenham Festival, Royal Ascot, Edinburgh fringe, Tower of London, Big Ben, Hyde Park, Kew Gardens,
    Hampton Court, Lambeth Palace, Clarence House, Chequers, Sellafield, Sizewell, Hinkley Point, Belmarsh,
    Pentonville, Wormwood Scrubs, Broadmoor, Great Ormond Street, National Highways, Natural England,
    Historic England, Electoral Commission, EHRC, Ucas, DVSA, MHRA, HMP, Police Scotland, ScotRail,
    Avanti West Coast, TransPennine, Northern Rail, Royal Marines, Scottish National party, Welsh government,
    Scottish government, Online Safety Act, Gambling Commission, Social Mobility Commission,
    Independent Office for Police Conduct, Work and Pensions Committee, Trading Standards, Northumbria Police,
    Selhurst Park, Turf Moor, Ashton Gate, Bramall Lane, Emirates Stadium, Etihad Stadium, Goodison, Tynecastle,
    Royal Portrush, Turnberry, Goodwood Festival, Glorious Goodwood, Sandown Park, Newmarket racecourse,
    Tingle Creek, Crucible Theatre, Crufts, Community Shield, SW19, Royal Festival Hall, Young Vic,
    Wallace Collection, Whitworth Art Gallery, Blenheim Palace, Frogmore Cottage, Frogmore House,
    Horse Guards Parade, Downing St, St Pancras, Baker Street, Regent Street, Billingsgate, Addenbrooke's,
    Wycombe Abbey, Diddly Squat Farm, M40, M66, Scafell Pike, River Wye, River Wyre, River Eden, Camber Sands,
    Weald, Shipston, Northants, Levenmouth, City Ground, Molineux, Craven Cottage, Hill Dickinson Stadium,
    Parkhead, Kempton Park, Champion Hurdle, Craven Stakes, World Snooker Championship, Open Championship,
    T20 Blast, Alexandra Palace, Ally Pally, Glyndebourne, Wigmore Hall, Royal Court Theatre, Design Museum,
    Imperial War Museum, Turbine Hall, Abbey Road Studios, Eden Project, Royal Lodge, Windsor Great Park,
    Bute House, Horse Guards, Royal Courts of Justice, Ditchley Park, Tavistock Centre, Teesworks, Sycamore Gap,
    Hadrian's Wall, Pennine Way, North Downs, Bannau Brycheiniog, Fair Isle, Hebridean, Tyne, Northumbria,
    West Mercia, Co Tyrone, Notts, Lancs, Kingstanding, Bishopsgate, Rye Lane, Criminal Cases Review Commission,
    Independent Football Regulator, Fair Work Agency, National Police Chiefs' Council,
    Health and Safety Executive, HM Revenue, Treasury Committee, DCMS, Avon Fire and Rescue, Brands Hatch,
    Donington Park, Gleneagles, Royal Troon, Royal Birkdale, Henley Royal Regatta, Great North Run, Carrow Road,
    Portman Road, Stadium of Light, Principality Stadium, Pittodrie, Hay Festival, Eisteddfod, Hogmanay,
    Trooping the Colour, Donmar Warehouse, Almeida Theatre, Shakespeare's Globe, Ashmolean, Bodleian, Kelvingrove,
    Bletchley Park, Chatsworth House, Alton Towers, Thorpe Park, Longleat, Whipsnade, Giant's Causeway,
    Jurassic Coast, Eryri, Yr Wyddfa, Forest of Dean, Sherwood Forest, River Severn, River Trent, River Clyde,
    Firth of Forth, Islay, Savile Row, Harley Street, Bermondsey, Royal Mile, Falls Road, Moss Side,
    Elizabeth line, Bakerloo, Jubilee line, Docklands Light Railway, Queensferry Crossing, Faslane, Aldermaston,
    Porton Down, Barlinnie, Strangeways, Maghaberry, Yarl's Wood, Alder Hey, Royal Marsden, Moorfields,
    John Radcliffe Hospital, Heriot-Watt, Strathclyde, Court of Session, Crown Office, procurator fiscal,
    Information Commissioner's Office, Care Quality Commission, Food Standards Agency,
    Financial Ombudsman Service, Prudential Regulation Authority, Office for Students, Student Loans Company,
    Office of Rail and Road, Low Pay Commission, Department for Work and Pensions, Department for Education,
    Department for Transport, Department of Health and Social Care, FCDO, HM Coastguard, Jobcentre, NatureScot,
    Estyn, Cafcass, 1922 Committee]
  hints: [£, plc, Labour MP, Labour MPs, Labour government, Labour leader, Conservative MP, Conservative MPs,
    backbench MPs, shadow secretary, byelection, red wall, levelling up, autumn statement,
    spring statement, spending review, king's speech, health secretary, justice secretary,
    education secretary, transport secretary, culture secretary, environment secretary, business secretary,
    housing secretary, work and pensions secretary, foreign secretary, chief constable,
    police and crime commissioner, Met officer, Met officers, CPS, magistrates court, barrister, barristers,
    KC, borough council, county council, parish council, district council, councillors, council house,
    council estate, council flat, housing association, leasehold, leaseholders, stamp duty,
    national insurance, state pension, triple lock, inheritance tax, business rates, winter fuel, two-child,
    personal independence payment, carer's allowance, pension credit, Isas, premium bonds, building society,
    gilts, energy price cap, licence fee, A&E, GPs, GP surgery, junior doctors, resident doctors,
    ambulance service, ambulance trust, hospital trust, health board, care home, care homes, headteacher,
    headteachers, sixth form, academy trust, free school meals, A-level, Oxbridge, Russell Group,
    bank holiday, motorway, motorways, M25, M4, M5, M6, M62, Ulez, small boats, Channel crossings, Windrush,
    Grenfell, Good Friday agreement, King Charles, Queen Elizabeth, Queen Consort, Queen Camilla,
    Prince of Wales, Princess of Wales, Duke of York, Duchess of York, Duke of Sussex, Duchess of Sussex,
    Duke of Edinburgh, Duchess of Edinburgh, Princess Royal, royal family, crown estate,
    archbishop of Canterbury, OBE, MBE, CBE, knighthood, peerage, Barclays, HSBC, Lloyds, Lloyd's of London,
    Nationwide Building Society, Aviva, Legal & General, Standard Chartered, Monzo, Revolut, BP, BT, Vodafone,
    Virgin Media, Centrica, National Grid, Octopus Energy, Ovo, Drax, Severn Trent, United Utilities,
    Southern Water, Yorkshire Water, Anglian Water, British Airways, easyJet, Jet2, Flybe, Virgin Atlantic,
    British Steel, BAE Systems, Rolls-Royce, Jaguar Land Rover, Vauxhall, GSK, Glaxo, ICI, Ocado, Argos,
    Currys, B&Q, WH Smith, Poundland, Primark, Asos, Boohoo, Debenhams, Selfridges, Harrods, Sports Direct,
    JD Sports, Waterstones, Wetherspoon, Deliveroo, Rightmove, Ladbrokes, Bet365, Serco, Cadbury, Channel 5,
    BBC One, BBC Two, Radio 1, Radio 2, Radio 4, iPlayer, Newsnight, GB News, ITV1, ITV2, EastEnders,
    Coronation Street, Emmerdale, Hollyoaks, Strictly Come Dancing, Bake Off, Match of the Day, Top Gear,
    Love Island, Doctor Who, Good Morning Britain, Gogglebox, Countryfile, Daily Mirror, Mirror Group,
    Private Eye, Fleet Street, Bafta, Baftas, Brit awards, Mercury prize, Turner prize, Olivier awards,
    National Theatre, Royal Shakespeare Company, RSC, Royal Ballet, Royal Academy, National Gallery, V&A,
    Sadler's Wells, Southbank, Arts Council, panto, Oxfam, Trussell, Age UK, Joseph Rowntree Foundation,
    Just Stop Oil, RHS, Spurs, Celtic, Old Firm, Gunners, League One, League Two, PGMOL, Lord's, Super League,
    Team GB, high street, Leyton Orient, Notts County, Hove Albion, Partick Thistle, Ayr United, Leigh Leopards,
    SWPL, Brummie, Brummies, Brexiter, Brexiters, Red Arrows, Royal Marine, New IRA, Motability, LTNs,
    Gold State Coach, Duchy of Lancaster, National Education Union, Fire Brigades Union, Hope Not Hate,
    Led By Donkeys, Patriotic Alternative, Animal Rising, Royal Voluntary Service, Battersea Dogs,
    Northern Ballet, CBSO, Nash Ensemble, BFI, BBC1, Beeb, CBeebies, Greatest Hits Radio, Blue Peter, Loose Women,
    Football Focus, Soccer Saturday, Bargain Hunt, Blankety Blank, Silent Witness, Come Dine With Me, TOWIE,
    Harbour Energy, South West Water, South Western Railway, Frasers Group, Whitbread, Wagamama, Pret A Manger,
    Pizza Express, Ann Summers, TK Maxx, Baillie Gifford, Barratt Redrow, Barratt Developments, ConvaTec, JLR,
    Democratic Unionist Party, Public and Commercial Services Union, NASUWT, TSSA, Brexiteers, Thatcherism,
    Windsor Framework, Sure Start, Ultra Low Emission Zone, Dangerous Dogs Act, Remembrance Sunday, Bonfire Night,
    Coldstream Guards, Grenadier Guards, Macmillan Cancer Support, Girlguiding, Sutton Trust, Good Law Project,
    Molly Rose Foundation, Internet Watch Foundation, New Economics Foundation, Policy Exchange, Youth Demand,
    Sistah Space, Royal Mint, Ordnance Survey, Zoopla, Mumsnet, Clubcard, Premier Inn, Pontins, Homebase,
    Virgin Money, P&O Ferries, Burberry, Cath Kidston, Kurt Geiger, PrettyLittleThing, Diageo, Haleon,
    Imperial Brands, Ithaca Energy, Babcock International, GKN, THG, Priory Group, News Group Newspapers, Aardman,
    University Challenge, Desert Island Discs, Antiques Roadshow, Celebrity Traitors, Midsomer Murders,
    Graham Norton Show, MOTD, Spoty, CBBC, ITVX, Absolute Radio, Ivor Novello award, Ivor Novello awards,
    Opera North, Aurora Orchestra, Ballet Black, St Mirren, Hibernian, Sale Sharks, Charlton Athletic,
    Marylebone Cricket Club, attendance allowance, statutory sick pay, Lifetime Isa, Barnett formula, Waspi,
    Unite union, Usdaw, Royal College of Nursing, Federation of Small Businesses, TaxPayers' Alliance,
    King's Fund, Nuffield Trust, IPPR, Woodland Trust, Children in Need, Help for Heroes, RNIB, Dogs Trust,
    Orange Order, SDLP, TUV, Alba party, LNER, Govia, Thameslink, Great Western Railway, Merseyrail, CalMac,
    Translink NI, Loganair, National Express, Wessex Water, Northumbrian Water, Openreach, TalkTalk,
    Co-operative Bank, Metro Bank, Hargreaves Lansdown, Schroders, Taylor Wimpey, Balfour Beatty, Savills,
    Foxtons, Halfords, Dunelm, Screwfix, Superdrug, Fortnum & Mason, Greene King, Butlin's, BrewDog, Irn-Bru,
    Warburtons, Betfred, Harland & Wolff, Port Vale, Wycombe Wanderers, Forest Green Rovers, St Johnstone,
    Glentoran, SPFL, Vitality Blast, Sports Personality of the Year, Woman's Hour, Springwatch,
    Have I Got News for You, Mobo awards]
'GD':
  names: [Grenada]
  demonyms: [Grenadian, Grenadians]
  regions: [Carriacou]
'GE':
  names: [Georgia]
  demonyms: [Georgian, Georgians]
  capital: [Tbilisi]
  cities: [Batumi, Kutaisi, Sukhumi, Tskhinvali, Rustavi]
  regions: [Abkhazia, South Ossetia, Adjara]
  institutions: [Rustaveli Avenue, Svaneti, Pankisi]
'GF':
  names: [French Guiana]
  demonyms: [Guianese]
  capital: [Cayenne]
  cities: [Kourou]
'GG':
  names: [Guernsey, Channel Islands]
  capital: [St Peter Port]
  regions: [Alderney, Sark]
'GH':
  names: [Ghana]
  demonyms: [Ghanaian, Ghanaians]
  capital: [Accra]
  cities: [Kumasi, Tamale, Takoradi, Tema, Cape Coast]
  regions: [Ashanti]
  institutions: [Cocobod, Akosombo, Korle Bu, KNUST]
  hints: [cedi, cedis, Black Stars, galamsey, New Patriotic Party, Asantehene, Hearts of Oak, Asante Kotoko]
'GI':
  names: [Gibraltar]
  demonyms: [Gibraltarian, Gibraltarians]
'GL':
  names: [Greenland]
  demonyms: [Greenlandic, Greenlander, Greenlanders]
  capital: [Nuuk]
  cities: [Ilulissat, Sisimiut, Pituffik]
'GM':
  names: [Gambia, The Gambia]
  demonyms: [Gambian, Gambians]
  capital: [Banjul]
  cities: [Serekunda, Brikama]
'GN':
  names: [Guinea, Guinea-Conakry]
  demonyms: [Guinean, Guineans]
  capital: [Conakry]
  cities: [Nzérékoré, Kankan, Kindia]
  regions: [Simandou]
'GP':
  names: [Guadeloupe]
  demonyms: [Guadeloupean]
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GQ':
  names: [Equatorial Guinea]
  demonyms: [Equatoguinean, Equatorial Guinean]
  capital: [Malabo]
  cities: [Bata]
  regions: [Bioko, Annobón]
'GR':
  names: [Greece]
  demonyms: [Greek, Greeks, Hellenic]
  capital: [Athens]
  cities: [Thessaloniki, Salonika, Piraeus, Patras, Heraklion, Larissa, Volos, Chania]
  regions: [Crete, Corfu, Rhodes, Lesbos, Santorini, Mykonos, Samos, Chios, Kos, Evia, Peloponnese, Attica,
    Thessaly, Cyclades, Evros]
  institutions: [Acropolis, Parthenon, drachma, drachmas, Syntagma, Exarchia, Mount Athos, Meteora, Halkidiki,
    Gavdos]
  hints: [Olympiacos, Panathinaikos, Syriza, Pasok, Aegean, Olympiakos, PAOK, Golden Dawn]
'GS':
  names: [South Georgia and the South Sandwich Islands, South Georgia, South Sandwich Islands]
  capital: [King Edward Point]
  cities: [Grytviken]
'GT':
  names: [Guatemala]
  demonyms: [Guatemalan, Guatemalans]
  capital: [Guatemala City]
  cities: [Quetzaltenango, Antigua Guatemala]
  regions: [Petén]
  institutions: [Tikal, Lake Atitlán, Fuego volcano]
'GU':
  names: [Guam]
  demonyms: [Guamanian, Guamanians]
  capital: [Hagåtña]
  cities: [Dededo]
'GW':
  names: [Guinea-Bissau]
  demonyms: [Bissau-Guinean]
  capital: [Bissau]
  cities: [Bafatá]
  regions: [Bijagós]
'GY':
  names: [Guyana, British Guiana]
  demonyms: [Guyanese]
  capital: [Georgetown]
  regions: [Essequibo, Berbice]
'HK':
  names: [Hong Kong, Hongkong, HK]
  demonyms: [Hongkonger, Hongkongers, Hong Konger, Hong Kongers]
  cities: [Kowloon, Wan Chai, Mong Kok, Tsim Sha Tsui, Causeway Bay, Sha Tin, Tai Po, Yuen Long, Tuen Mun]
  regions: [New Territories, Lantau]
  institutions: [Legco, Hang Seng, HKMA, Chek Lap Kok, Lan Kwai Fong]
  hints: [Cathay Pacific, MTR, HKEX, Apple Daily, CK Hutchison, Hutchison Whampoa, Swire, Jardine Matheson,
    Cheung Kong]
'HM':
  names: [Heard Island and McDonald Islands, Heard Island, McDonald Islands]
'HN':
  names: [Honduras]
  demonyms: [Honduran, Hondurans]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula, La Ceiba]
  regions: [Roatán]
'HR':
  names: [Croatia]
  demonyms: [Croatian, Croatians, Croat, Croats]
  capital: [Zagreb]
  cities: [Split, Dubrovnik, Rijeka, Osijek, Zadar, Vukovar]
  regions: [Dalmatia, Istria, Slavonia]
  institutions: [Plitvice]
  hints: [Hajduk, HDZ]
'HT':
  names: [Haiti]
  demonyms: [Haitian, Haitians]
  capital: [Port-au-Prince]
  cities: [Cap-Haïtien, Gonaïves, Les Cayes, Jacmel, Pétion-Ville, Cité Soleil]
  regions: [Artibonite]
  hints: [Viv Ansanm]
'HU':
  names: [Hungary]
  demonyms: [Hungarian, Hungarians]
  capital: [Budapest]
  cities: [Debrecen, Szeged, Pécs, Győr, Miskolc]
  regions: [Balaton]
  institutions: [forint, forints]
  hints: [Fidesz, Wizz Air, Ferencváros, Hungaroring, Tisza party, Jobbik, OTP Bank, Paks nuclear]
'ID':
  names: [Indonesia, Dutch East Indies]
  demonyms: [Indonesian, Indonesians, Balinese, Javanese, West Papuan, West Papuans]
  capital: [Jakarta, Djakarta]
  cities: [Surabaya, Bandung, Medan, Semarang, Makassar, Palembang, Yogyakarta, Denpasar, Padang, Batam,
    Bogor, Jayapura, Banda Aceh, Nusantara]
  regions: [Java, Sumatra, Bali, Sulawesi, Kalimantan, Aceh, West Papua, Papua, Irian Jaya, Lombok, Maluku,
    Riau, Nusa Tenggara]
  institutions: [rupiah, Pertamina, Borobudur, South Kuta, Merapi, Semeru, Rinjani, Mount Bromo, Lake Toba,
    Raja Ampat, Mandalika, Morowali, Soekarno-Hatta, Kerobokan, BMKG, Basarnas]
  hints: [Garuda, Gojek, Golkar, Krakatoa, Komodo, Gerindra, PDI-P, Nahdlatul Ulama, Muhammadiyah, Danantara,
    Lion Air, Tokopedia, Telkomsel, Bank Mandiri, Persib, Persija]
'IE':
  names: [Ireland, Republic of Ireland, Éire]
  demonyms: [Irish, Irishman, Irishwoman]
  capital: [Dublin]
  cities: [Cork, Galway, Limerick, Waterford, Drogheda, Dundalk, Athlone, Tralee, Killarney, Ennis, Navan,
    Letterkenny, Mullingar, Tallaght, Dún Laoghaire]
  regions: [Carlow, Cavan, County Clare, Co Clare, Donegal, County Kerry, Co Kerry, Kildare, Kilkenny, Laois,
    Leitrim, Longford, Louth, County Mayo, Co Mayo, Meath, Monaghan, Offaly, Roscommon, Sligo, Tipperary,
    Westmeath, Wexford, Wicklow, Leinster, Munster, Connacht, Connemara]
  institutions: [Dáil, Seanad, Oireachtas, Taoiseach, Tánaiste, Garda, Gardaí, Fianna Fáil, Fine Gael, GAA,
    RTÉ, Croke Park, Aer Lingus, Thomond Park, Semple Stadium, Páirc Uí Chaoimh, Dalymount, Leopardstown,
    Fairyhouse, Curragh, Áras an Uachtaráin, Four Courts, Mountjoy Prison, Kilmainham, O'Connell Street,
    Grafton Street, Liffey, Luas, Shannon Airport, Cliffs of Moher, Croagh Patrick, Aran Islands, Newgrange,
    Wild Atlantic Way, Abbey Theatre, Electric Picnic, Tusla, Hiqa, Teagasc, Met Éireann, An Bord Pleanála,
    An Coimisiún Pleanála, Coimisiún na Meán, Workplace Relations Commission]
  hints: [TDs, HSE, Ryanair, AIB, Bank of Ireland, Sinn Féin, hurling, Shamrock Rovers, Ceann Comhairle, Aontú,
    People Before Profit, Siptu, Ibec, Bus Éireann, Iarnród Éireann, Uisce Éireann, Bord Gáis, Bord na Móna,
    Bord Bia, EirGrid, Coillte, Dunnes Stores, Permanent TSB, Glanbia, Leaving Cert, Junior Cert, Gaeltacht,
    Sláintecare, camogie, Sam Maguire, TG4]
'IL':
  names: [Israel]
  demonyms: [Israeli, Israelis]
  capital: [Jerusalem]
  cities: [Tel Aviv, Haifa, Beersheba, Eilat, Ashkelon, Ashdod, Netanya, Nazareth, Sderot, Herzliya,
    Bnei Brak, Petah Tikva, Rishon LeZion, Ramat Gan, Kiryat Shmona]
  regions: [Negev, Galilee]
  institutions: [Knesset, Mossad, Shin Bet, IDF, Likud, Yad Vashem, shekel, shekels, Ben Gurion Airport,
    Mount Herzl, Masada, Technion, Weizmann Institute, Sde Teiman]
  hints: [kibbutz, kibbutzim, El Al, Iron Dome, Haaretz, ultra-Orthodox, Haredi, NSO Group, Maccabi,
    Histadrut, Yesh Atid, United Torah Judaism, Otzma Yehudit, Magen David Adom, Elbit, Bank Hapoalim, Bank Leumi,
    Hapoel, Beitar]
'IM':
  names: [Isle of Man]
  demonyms: [Manx]
  institutions: [Tynwald]
'IN':
  names: [India, Bharat]
  demonyms: [Indian, Indians, Kashmiri, Kashmiris, Gujarati, Marathi, Telugu, Kannada, Malayalam, Assamese]
  capital: [New Delhi, Delhi]
  cities: [Mumbai, Bombay, Kolkata, Calcutta, Chennai, Madras, Bengaluru, Bangalore, Hyderabad, Ahmedabad,
    Pune, Surat, Jaipur, Lucknow, Kanpur, Nagpur, Indore, Thane, Bhopal, Visakhapatnam, Vizag, Patna,
    Vadodara, Ghaziabad, Ludhiana, Agra, Nashik, Faridabad, Meerut, Rajkot, Varanasi, Srinagar, Aurangabad,
    Amritsar, Prayagraj, Allahabad, Ranchi, Howrah, Coimbatore, Jabalpur, Gwalior, Vijayawada, Jodhpur,
    Madurai, Raipur, Guwahati, Chandigarh, Mysuru, Mysore, Gurugram, Gurgaon, Noida, Jalandhar, Bhubaneswar,
    Thiruvananthapuram, Trivandrum, Kochi, Cochin, Kozhikode, Thrissur, Kannur, Kollam, Ernakulam, Malappuram,
    Wayanad, Dehradun, Shimla, Jammu, Mangaluru, Mangalore, Hubballi, Belagavi, Tiruchirappalli, Trichy,
    Tirupati, Guntur, Warangal, Secunderabad, Amaravati, Udaipur, Ajmer, Ayodhya, Mathura, Gorakhpur,
    Bareilly, Aligarh, Haridwar, Rishikesh, Ujjain, Imphal, Shillong, Agartala, Aizawl, Kohima, Itanagar,
    Gangtok, Panaji, Gandhinagar, Jamshedpur, Dhanbad, Cuttack, Siliguri, Darjeeling, Mohali, Patiala,
    Bathinda, Kolhapur, Dharamshala, Leh, Vellore]
  regions: [Andhra Pradesh, Andhra, Arunachal Pradesh, Arunachal, Assam, Bihar, Chhattisgarh, Goa, Gujarat,
    Haryana, Himachal Pradesh, Himachal, Jharkhand, Karnataka, Kerala, Madhya Pradesh, Maharashtra, Manipur,
    Meghalaya, Mizoram, Nagaland, Odisha, Orissa, Punjab, Rajasthan, Sikkim, Tamil Nadu, Telangana, Tripura,
    Uttar Pradesh, Uttarakhand, West Bengal, Bengal, Jammu and Kashmir, J&K, Kashmir, Ladakh, Puducherry,
    Pondicherry, Lakshadweep, Andaman and Nicobar, Vidarbha, Ganges, Ganga, Yamuna]
  institutions: [Lok Sabha, Rajya Sabha, Rashtrapati Bhavan, Raj Bhavan, Niti Aayog, RBI, SEBI, ISRO, CBSE,
    UPSC, CRPF, Enforcement Directorate, BJP, Bharatiya Janata Party, Indian National Congress, Sensex, BCCI,
    Bollywood, Taj Mahal, Red Fort, crore, lakh, IPL, Infosys, Adani Group, Reliance Industries, Tata Motors,
    Doordarshan, AIIMS, IIT, Aam Aadmi Party, Trinamool, Shiv Sena, DMK, Air India, State Bank of India,
    Mumbai Indians, Chennai Super Kings, Kolkata Knight Riders, Royal Challengers, Rajasthan Royals,
    Delhi Capitals, Ranji Trophy, Eden Gardens, Wankhede, Kumbh Mela, Indian Railways,
    Election Commission of India, Vande Bharat, DRDO, BSF, NDRF, JNU, Aadhaar, Samajwadi Party, Sebi, Isro,
    Chinnaswamy, Chepauk, Narendra Modi Stadium, Arun Jaitley Stadium, Ekana Stadium, Salt Lake Stadium,
    Jantar Mantar, Connaught Place, Chandni Chowk, Qutub Minar, Bandra, Andheri, Worli, Colaba, Tihar,
    Arthur Road jail, Safdarjung, IGI airport, Kempegowda, Sriharikota, Kudankulam, Sabarimala, Badrinath,
    Vaishno Devi, Char Dham, Golden Temple, Akal Takht, Ram Mandir, Gyanvapi, Jagannath temple, Charminar,
    Statue of Unity, Kaziranga, Ranthambore, Corbett Tiger Reserve, Western Ghats, Aravalli, Nilgiris, Cauvery,
    Kutch, Konkan, Marathwada, Vidhana Soudha, Lokayukta, Lokpal, Central Bureau of Investigation,
    Narcotics Control Bureau, National Green Tribunal, NCLT, CISF, ITBP, NHAI, DGCA, TRAI, IRDAI, FSSAI, EPFO,
    UIDAI, ICMR, NCERT, GST Council, Brihanmumbai, BBMP, DMRC, KSRTC, IRCTC, Jamia Millia,
    Banaras Hindu University, IISc, Kendriya Vidyalaya, Anganwadi]
  hints: [rupee, rupees, ₹, crores, lakhs, chief minister, MLA, MLAs, panchayat, sarpanch, Dalit, Dalits,
    Adivasi, Hindutva, TMC, BRS, TDP, YSRCP, AIADMK, BSP, RJD, Union minister, district collector, FIR, NEET,
    UPI, NSE, Adani, Ambani, Tata, Mahindra, Maruti, Bajaj, Wipro, TCS, HDFC, ICICI, SBI, Airtel, Jio, Paytm,
    Zomato, Swiggy, Flipkart, IndiGo, SpiceJet, ONGC, Vedanta, Tollywood, Naxal, Naxals, Rs,
    Rashtriya Swayamsevak Sangh, Vishwa Hindu Parishad, VHP, Bajrang Dal, ABVP, Akali Dal, Janata Dal,
    Bahujan Samaj, AIMIM, Maha Vikas Aghadi, Mahayuti, AICC, ULFA, Meitei, Lingayat, Vokkaliga, Maratha,
    Scheduled Castes, Scheduled Tribes, MGNREGA, Pradhan Mantri, PM-Kisan, Agniveer, POCSO, UAPA, FASTag,
    Padma Shri, Padma Bhushan, Khel Ratna, Sahitya Akademi, Filmfare, Bigg Boss, Kollywood, Nifty 50,
    Dalal Street, Larsen & Toubro, HCLTech, Axis Bank, IndusInd, Bank of Baroda, Canara Bank, NTPC, BHEL, BSNL,
    JSW Steel, Hero MotoCorp, Ashok Leyland, Ola Electric, Patanjali, Godrej, Cipla, Sun Pharma, PhonePe, Blinkit,
    Nykaa, Zerodha, Akasa Air, Duleep Trophy, Vijay Hazare Trophy, Pro Kabaddi]
'IO':
  names: [British Indian Ocean Territory, Chagos Islands, Chagos]
  demonyms: [Chagossian, Chagossians]
  capital: [Diego Garcia]
'IQ':
  names: [Iraq]
  demonyms: [Iraqi, Iraqis]
  capital: [Baghdad]
  cities: [Basra, Mosul, Erbil, Irbil, Kirkuk, Najaf, Karbala, Fallujah, Ramadi, Tikrit, Sulaymaniyah,
    Samarra, Nasiriyah, Sinjar, Dohuk]
  regions: [Anbar, Nineveh, Diyala, Iraqi Kurdistan]
  institutions: [Ain al-Asad, Rumaila, Qandil]
  hints: [Yazidi, Yazidis, Peshmerga, Green Zone, Popular Mobilization Forces, Popular Mobilisation Forces,
    Hashed al-Shaabi, Sadrist]
'IR':
  names: [Iran, Persia]
  demonyms: [Iranian, Iranians]
  capital: [Tehran, Teheran]
  cities: [Mashhad, Isfahan, Shiraz, Tabriz, Qom, Karaj, Ahvaz, Kermanshah, Kerman, Zahedan, Bandar Abbas,
    Bushehr, Abadan, Yazd, Natanz, Chabahar]
  regions: [Khuzestan, Sistan, Kharg Island]
  institutions: [Revolutionary Guards, Revolutionary Guard, IRGC, Guardian Council, Evin, Assembly of Experts,
    Expediency Council, Parchin, South Pars, Lake Urmia]
  hints: [ayatollah, Basij, morality police, Fordow, IRNA, Quds Force, Mahan Air, Esteghlal, Jaish al-Adl]
'IS':
  names: [Iceland]
  demonyms: [Icelandic, Icelander, Icelanders]
  capital: [Reykjavík]
  cities: [Akureyri, Keflavík]
  regions: [Reykjanes]
  institutions: [Althing, Vatnajökull, Eyjafjallajökull, Thingvellir]
  hints: [Icelandair, Landsbankinn]
'IT':
  names: [Italy]
  demonyms: [Italian, Italians, Sicilian, Sardinian, Tuscan, Neapolitan, Venetian, Venetians, Sicilians,
    Milanese]
  capital: [Rome]
  cities: [Milan, Naples, Turin, Palermo, Genoa, Bologna, Florence, Venice, Bari, Catania, Verona, Messina,
    Padua, Trieste, Brescia, Parma, Modena, Taranto, Perugia, Cagliari, Bergamo, Pisa, Siena, Rimini, Ravenna,
    Livorno, Salerno, Bolzano, Pompeii, Sanremo, Monza, Imola]
  regions: [Sicily, Sardinia, Tuscany, Lombardy, Piedmont, Veneto, Lazio, Campania, Calabria, Puglia, Apulia,
    Emilia-Romagna, Liguria, Umbria, Abruzzo, Basilicata, Molise, Friuli, Trentino, South Tyrol, Lampedusa,
    Capri, Amalfi, Dolomites, Etna, Vesuvius]
  institutions: [Quirinale, Palazzo Chigi, Carabinieri, Istat, Colosseum, Uffizi, Serie A, lire, Juventus,
    Napoli, Fiorentina, Atalanta, San Siro, La Scala, UniCredit, Eni, Enel, AC Milan, Inter Milan,
    Internazionale, Coppa Italia, Giro d'Italia, Brothers of Italy, Forza Italia, Five Star Movement,
    Trevi Fountain, Venice Biennale, Lake Como, Lake Garda, Gemelli Hospital, Montecitorio, Farnesina, Viminale,
    Piazza Navona, Circus Maximus, Cinecittà, St Mark's Square, Rialto Bridge, Ponte Vecchio, La Fenice,
    Campi Flegrei, Cinque Terre, Malpensa, Stadio Olimpico, Foro Italico, Mugello, Misano, Rebibbia, Sigonella,
    Bocconi, Sapienza University, Guardia di Finanza, Consob, Salone del Mobile]
  hints: ["'Ndrangheta", Camorra, Cosa Nostra, Azzurri, Sampdoria, Udinese, Fiat, Alitalia, Pirelli, Olivetti,
    Montedison, Mediaset, Mediobanca, Generali, Intesa Sanpaolo, Monte dei Paschi, Fincantieri, Trenitalia,
    Benetton, Calabrian, Alfa Romeo, Campari Group, Ultima Generazione, Juve, Salernitana, AS Roma, Serie B,
    Serie C, Fratelli d'Italia, Partito Democratico, Lega Nord, Confindustria, CGIL, Coldiretti, Red Brigades,
    ITA Airways, Frecciarossa, Autostrade, Banco BPM, BPER, Unipol, Cassa Depositi, Snam, Saipem, Ilva, Barilla,
    Lavazza, Rossoneri, Nerazzurri, Scudetto, Strega prize]
'JE':
  names: [Jersey, Channel Islands]
  capital: [St Helier]
'JM':
  names: [Jamaica]
  demonyms: [Jamaican, Jamaicans]
  capital: [Kingston]
  cities: [Montego Bay, Spanish Town, Ocho Rios, Negril]
  institutions: [Sabina Park]
  hints: [Reggae Boyz]
'JO':
  names: [Jordan, Transjordan]
  demonyms: [Jordanian, Jordanians]
  capital: [Amman]
  cities: [Aqaba, Zarqa, Irbid, Petra]
  institutions: [Wadi Rum, Zaatari]
'JP':
  names: [Japan]
  demonyms: [Japanese]
  capital: [Tokyo]
  cities: [Osaka, Kyoto, Yokohama, Nagoya, Sapporo, Kobe, Fukuoka, Hiroshima, Nagasaki, Sendai, Chiba,
    Saitama, Kumamoto, Niigata, Nagano, Kagoshima, Shizuoka, Okayama, Nara, Narita, Naha, Suzuka, Shibuya,
    Shinjuku]
  regions: [Hokkaido, Honshu, Kyushu, Shikoku, Okinawa, Fukushima, Kanagawa, Aichi, Hyogo, Ishikawa, Miyagi,
    Iwate, Aomori, Akita, Ibaraki, Wakayama, Kansai, Tohoku]
  institutions: [National Diet, BOJ, MITI, Keidanren, Nikkei, Mount Fuji, yen, Tepco, SoftBank, Shinkansen,
    Japan Airlines, Bank of Japan, Ginza, Haneda, Yasukuni, Jaxa, Iwo Jima, Kasumigaseki, Harajuku, Dotonbori,
    Budokan, Koshien, Noto Peninsula, Nankai Trough, Sakurajima, Tanegashima, Kashiwazaki-Kariwa, Rokkasho,
    Futenma, Henoko, Ise Shrine, Meiji Shrine, Keio University, Riken, Imperial Household Agency]
  hints: [LDP, Komeito, Topix, Toyota, Honda, Nissan, Mazda, Subaru, Mitsubishi, Mitsui, Sumitomo, Mizuho,
    Nomura, Daiwa, Marubeni, Itochu, Hitachi, Toshiba, Fujitsu, Panasonic, Matsushita, Nippon, NTT, Rakuten,
    Uniqlo, NHK, Kyodo, Asahi, Yomiuri, sumo, yakuza, Studio Ghibli, Sharp Corp, Suntory, Capcom, NEC Corp,
    Canon Inc, Sony Corp, Ishin, Sanseito, Soka Gakkai, Aum Shinrikyo, Yamaguchi-gumi, Ainu, hibakusha, yokozuna,
    shunto, tankan, JGB, JGBs, JR East, KDDI, Docomo, MUFG, Seven & i, FamilyMart, Fast Retailing, Shiseido,
    Dentsu, Daihatsu, Denso, Kioxia, Renesas, Rapidus, Eneos, Fuji TV, J-League, Hanshin Tigers, Urawa Reds,
    Kashima Antlers, Akutagawa Prize]
'KE':
  names: [Kenya]
  demonyms: [Kenyan, Kenyans, Kikuyu]
  capital: [Nairobi]
  cities: [Mombasa, Kisumu, Nakuru, Eldoret, Malindi, Garissa, Lamu, Nanyuki, Naivasha, Thika, Machakos,
    Nyeri, Kakamega, Kisii, Kericho, Dadaab, Kakuma]
  regions: [Turkana, Kilifi, Kiambu, Laikipia, Mandera, Kwale, Samburu, Maasai Mara, Masai Mara, Kibera]
  institutions: [Kenya Airways, JKIA, Jomo Kenyatta International, Kenyatta National Hospital,
    Kenyatta University, Moi University, Kasarani, Nyayo Stadium, Uhuru Park, KICC, Milimani, Kamiti,
    Eastleigh estate, Mathare, Gikomba, Kayole, Amboseli, Tsavo, Mau Forest, Ol Pejeta, Olkaria, Diani,
    Safari Rally, IEBC, EACC, KeNHA, KEMSA, KNEC, Huduma]
  hints: [Safaricom, M-Pesa, Ksh, matatu, Maasai, Azimio, Harambee, Orange Democratic Movement, Wiper party,
    Jubilee Party, Kalenjin, Luhya, Mungiki, Mau Mau, KNUT, KUPPET, KCSE, KCPE, HELB, Hustler Fund, KCB Group,
    Naivas, Jambojet, Madaraka Express, Gor Mahia, AFC Leopards, Mashujaa Day]
'KG':
  names: [Kyrgyzstan, Kirghizia]
  demonyms: [Kyrgyz, Kyrgyzstani]
  capital: [Bishkek]
  cities: [Osh, Jalal-Abad]
  regions: [Issyk-Kul, Batken]
'KH':
  names: [Cambodia, Kampuchea]
  demonyms: [Cambodian, Cambodians, Kampuchean, Khmer]
  capital: [Phnom Penh]
  cities: [Siem Reap, Sihanoukville, Battambang, Poipet]
  regions: [Preah Vihear]
  institutions: [Angkor Wat, Angkor, Tonle Sap, Tuol Sleng, Ream naval base]
'KI':
  names: [Kiribati, Gilbert Islands]
  demonyms: [I-Kiribati]
  capital: [Tarawa]
  regions: [Kiritimati]
'KM':
  names: [Comoros, Comoro Islands]
  demonyms: [Comorian, Comorians, Comoran]
  capital: [Moroni]
  regions: [Anjouan, Grande Comore]
'KN':
  names: [Saint Kitts and Nevis, St Kitts and Nevis, St Kitts, Saint Kitts, Nevis]
  demonyms: [Kittitian, Nevisian]
  capital: [Basseterre]
'KP':
  names: [North Korea, DPRK, N Korea, N. Korea, Democratic People's Republic of Korea]
  demonyms: [North Korean, North Koreans, N Korean, N. Korean]
  capital: [Pyongyang]
  cities: [Kaesong, Wonsan, Hamhung, Chongjin, Sinuiju, Nampo, Yongbyon]
  institutions: [Punggye-ri, Mount Kumgang, Sohae]
'KR':
  names: [South Korea, Republic of Korea, S Korea, S. Korea, Korea]
  demonyms: [South Korean, South Koreans, S Korean, S. Korean, Korean, Koreans]
  capital: [Seoul]
  cities: [Busan, Pusan, Incheon, Daegu, Daejeon, Gwangju, Kwangju, Ulsan, Suwon, Pohang, Gyeongju,
    Pyeongchang, Gangnam]
  regions: [Jeju, Gyeonggi, Gangwon, Gyeongsang, Jeolla, Chungcheong]
  institutions: [Blue House, Kospi, K-pop, Hyundai, Itaewon, Yeouido, Gwanghwamun, Myeongdong, Gyeongbokgung,
    Camp Humphreys, KAIST, Yonsei]
  hints: [Samsung, SK Hynix, Kia, Posco, Daewoo, Kakao, Naver, Coupang, Korean Air, Hybe, chaebol, Yonhap,
    People Power Party, Asiana Airlines, SM Entertainment, Lotte Chemical, LG Electronics, LG Energy Solution,
    Hanwha, Doosan, Asiana, Kepco, Korail, Shinhan, Celltrion, Kosdaq, Chuseok, K League]
'KW':
  names: [Kuwait]
  demonyms: [Kuwaiti, Kuwaitis]
  capital: [Kuwait City]
  cities: [Al Ahmadi, Jahra]
'KY':
  names: [Cayman Islands, Caymans, Cayman]
  demonyms: [Caymanian, Caymanians]
  regions: [Grand Cayman]
'KZ':
  names: [Kazakhstan]
  demonyms: [Kazakh, Kazakhs, Kazakhstani]
  capital: [Astana, Nur-Sultan]
  cities: [Almaty, Alma-Ata, Shymkent, Karaganda, Aktau, Atyrau, Baikonur]
  institutions: [tenge, Tengiz, Kashagan, Karachaganak]
  hints: [KazMunayGas, Kazatomprom, Kairat]
'LA':
  names: [Laos]
  demonyms: [Lao, Laotian, Laotians]
  capital: [Vientiane]
  cities: [Luang Prabang, Vang Vieng, Pakse, Savannakhet]
'LB':
  names: [Lebanon]
  demonyms: [Lebanese]
  capital: [Beirut]
  cities: [Tripoli, Sidon, Tyre, Baalbek, Nabatieh, Zahle, Byblos]
  regions: [Bekaa, Beqaa, Litani]
  institutions: [Hezbollah, Dahiyeh, Ain al-Hilweh, Roumieh]
  hints: [Unifil, Amal Movement, Free Patriotic Movement, Kataeb, Banque du Liban]
'LC':
  names: [Saint Lucia, St Lucia]
  demonyms: [Saint Lucian, St Lucian]
  capital: [Castries]
'LI':
  names: [Liechtenstein]
  demonyms: [Liechtensteiner]
  capital: [Vaduz]
  cities: [Schaan]
'LK':
  names: [Sri Lanka, Ceylon, Lanka]
  demonyms: [Sri Lankan, Sri Lankans, Lankan, Sinhalese]
  capital: [Colombo]
  cities: [Kandy, Jaffna, Galle, Trincomalee, Batticaloa, Negombo, Hambantota]
  institutions: [Pallekele, Premadasa Stadium, Welikada]
  hints: [Tamil Tigers, LTTE, Janatha Vimukthi Peramuna, JVP, Samagi Jana Balawegaya, SLPP]
'LR':
  names: [Liberia]
  demonyms: [Liberian, Liberians]
  capital: [Monrovia]
  cities: [Gbarnga]
  regions: [Nimba]
'LS':
  names: [Lesotho, Basutoland]
  demonyms: [Basotho, Mosotho]
  capital: [Maseru]
'LT':
  names: [Lithuania]
  demonyms: [Lithuanian, Lithuanians]
  capital: [Vilnius]
  cities: [Kaunas, Klaipėda, Šiauliai]
  institutions: [Seimas, Rukla]
  hints: [Žalgiris]
'LU':
  names: [Luxembourg, Luxemburg]
  demonyms: [Luxembourger, Luxembourgers, Luxembourgish]
  capital: [Luxembourg City]
  cities: [Esch-sur-Alzette]
  hints: [Cargolux, Luxair]
'LV':
  names: [Latvia]
  demonyms: [Latvian, Latvians]
  capital: [Riga]
  cities: [Daugavpils, Liepāja, Ventspils]
  regions: [Latgale]
  institutions: [Saeima]
  hints: [airBaltic]
'LY':
  names: [Libya]
  demonyms: [Libyan, Libyans]
  capital: [Tripoli]
  cities: [Benghazi, Misrata, Sirte, Tobruk, Derna, Sabha, Zawiya]
  regions: [Cyrenaica, Tripolitania, Fezzan]
  institutions: [Sharara, Mitiga, Es Sider, Ras Lanuf]
'MA':
  names: [Morocco]
  demonyms: [Moroccan, Moroccans]
  capital: [Rabat]
  cities: [Casablanca, Marrakech, Marrakesh, Fez, Fes, Tangier, Tangiers, Agadir, Meknes, Oujda, Tetouan,
    Nador, Essaouira]
  regions: [High Atlas]
  institutions: [Jemaa el-Fna, Tanger Med]
  hints: [Wydad, Royal Air Maroc, Atlas Lions, Attijariwafa]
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
'MF':
  names: [Saint Martin, St Martin]
  capital: [Marigot]
'MG':
  names: [Madagascar]
  demonyms: [Malagasy, Madagascan, Madagascans]
  capital: [Antananarivo]
  cities: [Toamasina, Mahajanga, Toliara, Antsirabe]
'MH':
  names: [Marshall Islands]
  demonyms: [Marshallese]
  capital: [Majuro]
  regions: [Kwajalein, Bikini Atoll, Enewetak]
'MK':
  names: [North Macedonia, Macedonia, FYROM]
  demonyms: [Macedonian, Macedonians, North Macedonian]
  capital: [Skopje]
  cities: [Bitola, Ohrid, Tetovo, Kumanovo]
'ML':
  names: [Mali]
  demonyms: [Malian, Malians]
  capital: [Bamako]
  cities: [Timbuktu, Gao, Mopti, Kidal, Sikasso, Ségou, Kayes]
'MM':
  names: [Myanmar, Burma]
  demonyms: [Burmese]
  capital: [Naypyidaw, Naypyitaw, Nay Pyi Taw]
  cities: [Yangon, Rangoon, Mandalay, Sittwe, Myawaddy, Lashio, Bagan, Mawlamyine]
  regions: [Rakhine, Arakan, Kachin, Shan State, Sagaing, Kayin, Kayah, Chin State, Irrawaddy]
  institutions: [Tatmadaw, kyat, Shwedagon, Inle Lake, KK Park]
  hints: [Rohingya, Arakan Army, National League for Democracy, Karen National Union, People's Defence Force,
    MNDAA, TNLA, United Wa State Army]
'MN':
  names: [Mongolia]
  demonyms: [Mongolian, Mongolians]
  capital: [Ulaanbaatar, Ulan Bator]
  cities: [Erdenet, Darkhan]
  institutions: [Oyu Tolgoi, Tavan Tolgoi, Naadam]
'MO':
  names: [Macau, Macao]
  demonyms: [Macanese]
  cities: [Taipa, Cotai]
'MP':
  names: [Northern Mariana Islands, Northern Marianas]
  capital: [Saipan]
  regions: [Tinian]
'MQ':
  names: [Martinique]
  demonyms: [Martinican, Martiniquais]
  capital: [Fort-de-France]
'MR':
  names: [Mauritania]
  demonyms: [Mauritanian, Mauritanians]
  capital: [Nouakchott]
  cities: [Nouadhibou]
'MS':
  names: [Montserrat]
  demonyms: [Montserratian]
  capital: [Brades]
'MT':
  names: [Malta]
  demonyms: [Maltese]
  capital: [Valletta]
  cities: [Sliema, Birkirkara]
  regions: [Gozo]
'MU':
  names: [Mauritius]
  demonyms: [Mauritian, Mauritians]
  capital: [Port Louis]
  cities: [Curepipe]
'MV':
  names: [Maldives]
  demonyms: [Maldivian, Maldivians]
  cities: [Hulhumalé, Addu]
'MW':
  names: [Malawi, Nyasaland]
  demonyms: [Malawian, Malawians]
  capital: [Lilongwe]
  cities: [Blantyre, Mzuzu, Zomba]
'MX':
  names: [Mexico]
  demonyms: [Mexican, Mexicans]
  capital: [Mexico City]
  cities: [Guadalajara, Monterrey, Tijuana, Puebla, Ciudad Juárez, Cancún, Acapulco, Culiacán, Matamoros,
    Reynosa, Nuevo Laredo, Mexicali, Tapachula, Toluca, Morelia, Hermosillo, Mazatlán, Tulum, Puerto Vallarta]
  regions: [Sinaloa, Jalisco, Michoacán, Chiapas, Oaxaca, Guerrero, Veracruz, Sonora, Chihuahua, Tamaulipas,
    Guanajuato, Zacatecas, Yucatán, Quintana Roo, Baja California, Nuevo León, Coahuila, Querétaro, Morelos,
    Campeche, Colima, Nayarit, San Luis Potosí]
  institutions: [Pemex, Banxico, Zócalo, Popocatépetl, Estadio Azteca, Los Cabos, Maya Train, UNAM, INEGI]
  hints: [Morena, Cemex, Televisa, Telmex, Aeroméxico, Liga MX, Zapatista, Zapatistas, Gulf Cartel, CJNG,
    Los Zetas, Femsa, Oxxo, Grupo Bimbo, Banorte, Volaris, Cruz Azul, Tigres UANL]
'MY':
  names: [Malaysia, Malaya]
  demonyms: [Malaysian, Malaysians]
  capital: [Kuala Lumpur, Putrajaya]
  cities: [Johor Bahru, Ipoh, Kuching, Kota Kinabalu, Petaling Jaya, Shah Alam, Klang, Kuantan]
  regions: [Penang, Johor, Selangor, Sabah, Sarawak, Perak, Kedah, Kelantan, Terengganu, Pahang, Melaka,
    Negeri Sembilan, Perlis, Langkawi, Labuan]
  institutions: [ringgit, Dewan Rakyat, Petronas, Bank Negara, Umno, Malaysia Airlines, KLIA, Bukit Aman,
    Genting Highlands, Cameron Highlands, Istana Negara, MACC]
  hints: [1MDB, AirAsia, Maybank, Bhd, Berhad, Pakatan Harapan, Perikatan, Datuk, Barisan Nasional, Bersatu,
    Bumiputera, Orang Asli, Yang di-Pertuan Agong, Khazanah, Tenaga Nasional, Sime Darby, CIMB, Perodua]
'MZ':
  names: [Mozambique]
  demonyms: [Mozambican, Mozambicans]
  capital: [Maputo]
  cities: [Beira, Nampula, Pemba, Matola, Quelimane, Tete]
  regions: [Cabo Delgado, Zambezia, Sofala]
  institutions: [Frelimo, Renamo, Cahora Bassa]
'NA':
  names: [Namibia, South West Africa]
  demonyms: [Namibian, Namibians]
  capital: [Windhoek]
  cities: [Walvis Bay, Swakopmund, Lüderitz]
  regions: [Etosha, Caprivi]
  institutions: [Swapo]
  hints: [Herero, Namdeb]
'NC':
  names: [New Caledonia]
  demonyms: [New Caledonian, New Caledonians, Kanak, Kanaks]
  capital: [Nouméa]
  regions: [Loyalty Islands]
'NE':
  names: [Niger]
  demonyms: [Nigerien, Nigeriens]
  capital: [Niamey]
  cities: [Agadez, Zinder, Maradi, Diffa, Tahoua]
  regions: [Tillabéri]
'NF':
  names: [Norfolk Island]
  demonyms: [Norfolk Islanders]
'NG':
  names: [Nigeria]
  demonyms: [Nigerian, Nigerians, Yoruba, Igbo]
  capital: [Abuja]
  cities: [Lagos, Kano, Ibadan, Port Harcourt, Benin City, Kaduna, Maiduguri, Enugu, Jos, Ilorin, Abeokuta,
    Onitsha, Owerri, Warri, Calabar, Uyo, Zaria, Akure, Osogbo, Asaba, Awka, Makurdi, Minna, Lokoja, Yola,
    Yenagoa, Umuahia, Ikeja, Lekki, Abakaliki, Ado-Ekiti, Lafia, Gusau, Chibok]
  regions: [Abia, Adamawa, Akwa Ibom, Anambra, Bauchi, Bayelsa, Benue, Borno, Cross River, Delta State,
    Ebonyi, Edo, Ekiti, Gombe, Imo, Jigawa, Katsina, Kebbi, Kogi, Kwara, Nasarawa, Niger State, Ogun, Ondo,
    Osun, Oyo, Plateau State, Rivers State, Sokoto, Taraba, Yobe, Zamfara, Niger Delta, Biafra, Ogoniland]
  institutions: [Aso Rock, naira, INEC, EFCC, NNPC, Nollywood, Boko Haram, Murtala Muhammed airport,
    Third Mainland Bridge, Kirikiri, Sambisa, Bonny Island, Unilag, Ahmadu Bello University,
    Obafemi Awolowo University, ICPC, NAFDAC, FRSC, NSCDC, NCDC, NDDC, NUPRC, NIMASA, FAAN, Lastma, Amotekun,
    TETFund]
  hints: [₦, APC, PDP, Dangote, CBN, NLC, ASUU, NYSC, NDLEA, Ipob, Super Eagles, Afrobeats, Fulani, APGA, NNPP,
    Ohanaeze, Afenifere, Arewa, Miyetti Allah, Ijaw, Tiv people, Ooni of Ife, Alaafin, almajiri, PENGASSAN,
    NUPENG, UTME, Zenith Bank, GTBank, Wema Bank, BUA Cement, Oando, Seplat, Globacom, Arik Air, Ibom Air,
    Enyimba, Remo Stars, NPFL, BBNaija]
'NI':
  names: [Nicaragua]
  demonyms: [Nicaraguan, Nicaraguans]
  capital: [Managua]
  cities: [Masaya, Matagalpa, Bluefields]
  institutions: [Sandinista, Sandinistas]
'NL':
  names: [Netherlands, Holland]
  demonyms: [Dutch, Dutchman]
  capital: [Amsterdam, The Hague]
  cities: [Rotterdam, Utrecht, Eindhoven, Groningen, Tilburg, Breda, Nijmegen, Arnhem, Haarlem, Maastricht,
    Leiden, Delft, Almere, Enschede, Zandvoort]
  regions: [Friesland, Zeeland, Gelderland, North Brabant, Drenthe, Overijssel]
  institutions: [Binnenhof, Schiphol, Rijksmuseum, guilder, guilders, Feyenoord, PSV, Eredivisie, KLM, ASML,
    Tweede Kamer, Keukenhof, Concertgebouw, Van Gogh Museum, Anne Frank House, Johan Cruyff Arena, De Kuip]
  hints: [Ajax, Heineken, ING, ABN Amro, Rabobank, Ahold, Akzo, Aegon, Fokker, PVV, VVD, BV, AZ Alkmaar,
    Royal Philips, TomTom, FNV, D66, GroenLinks, Albert Heijn, ProRail, PostNL, FC Twente, KNVB]
'NO':
  names: [Norway]
  demonyms: [Norwegian, Norwegians]
  capital: [Oslo]
  cities: [Bergen, Trondheim, Stavanger, Tromsø, Tromso, Kristiansand, Narvik, Kirkenes, Lillehammer, Bodø]
  regions: [Finnmark, Lofoten]
  institutions: [Storting, Norges Bank, Holmenkollen, Utøya, Johan Sverdrup, Andøya]
  hints: [Equinor, Statoil, Norsk Hydro, Telenor, DNB, Statkraft, Widerøe, Eliteserien]
'NP':
  names: [Nepal]
  demonyms: [Nepali, Nepalis, Nepalese]
  capital: [Kathmandu, Katmandu]
  cities: [Pokhara, Lalitpur, Biratnagar, Birgunj, Lumbini]
  regions: [Everest, Annapurna, Chitwan]
  institutions: [Singha Durbar, Tribhuvan, Pashupatinath, Lukla, Khumbu, Manaslu]
  hints: [CPN-UML, Rastriya Swatantra Party, Yeti Airlines]
'NR':
  names: [Nauru]
  demonyms: [Nauruan, Nauruans]
  capital: [Yaren]
'NU':
  names: [Niue]
  demonyms: [Niuean, Niueans]
  capital: [Alofi]
'NZ':
  names: [New Zealand, NZ, N.Z., Aotearoa]
  demonyms: [New Zealander, New Zealanders, Kiwi, Kiwis, Māori]
  capital: [Wellington]
  cities: [Auckland, Christchurch, Hamilton, Tauranga, Dunedin, Palmerston North, Napier, Rotorua, Whangārei,
    New Plymouth, Invercargill, Queenstown, Gisborne, Whanganui, Taupō, Timaru, Porirua, Lower Hutt, Wānaka,
    Whakatāne, Kaikōura]
  regions: [North Island, South Island, Waikato, Otago, Canterbury, Northland, Southland, Taranaki,
    Hawke's Bay, Bay of Plenty, Manawatū, Wairarapa, Coromandel, Fiordland, Chatham Islands]
  institutions: [RBNZ, NZX, Waitangi, All Blacks, Hagley Oval, Basin Reserve, Seddon Park, Bay Oval,
    Forsyth Barr Stadium, Mt Smart, Te Papa, Cook Strait, Foveaux Strait, Hauraki Gulf, Waiheke, Stewart Island,
    Milford Sound, Aoraki, Ruapehu, Tongariro, Whakaari, Bay of Islands, Kāpiti, Pike River, Tiwai Point,
    Scott Base, Middlemore, Massey University, Te Whatu Ora, Waka Kotahi, NZTA, NZDF, GCSB, MBIE, GeoNet,
    Matariki]
  hints: [Air New Zealand, Fonterra, Black Caps, Black Ferns, Silver Ferns, iwi, marae, Pasifika, Kāinga Ora,
    Oranga Tamariki, Te Pāti Māori, KiwiSaver, Pharmac, Eden Park, Fletcher Challenge, Fisher & Paykel, KiwiRail,
    Interislander, Kiwibank, Transpower, Meridian Energy, Contact Energy, Fletcher Building, Zespri, Synlait,
    Pak'nSave, TVNZ, NCEA, Plunket Shield, Ranfurly Shield, White Ferns, Tall Blacks, Ngāi Tahu, Ngāpuhi, Ngāti,
    Kīngitanga, Pākehā, hapū, Mongrel Mob, Federated Farmers]
'OM':
  names: [Oman]
  demonyms: [Omani, Omanis]
  capital: [Muscat]
  cities: [Salalah, Sohar, Duqm]
  regions: [Dhofar, Musandam]
'PA':
  names: [Panama]
  demonyms: [Panamanian, Panamanians]
  capital: [Panama City]
  cities: [Colón]
  regions: [Darién, Bocas del Toro, Chiriquí]
  institutions: [Panama Canal]
  hints: [Copa Airlines]
'PE':
  names: [Peru]
  demonyms: [Peruvian, Peruvians]
  capital: [Lima]
  cities: [Cusco, Cuzco, Arequipa, Callao, Trujillo, Iquitos, Chiclayo, Piura, Puno, Ayacucho]
  regions: [Cajamarca, Madre de Dios]
  institutions: [Machu Picchu, Nazca Lines, Las Bambas, Antamina]
  hints: [Shining Path, Petroperú, Fuerza Popular, Sporting Cristal]
'PF':
  names: [French Polynesia]
  demonyms: [Tahitian, Tahitians]
  capital: [Papeete]
  regions: [Tahiti, Bora Bora, Moorea, Marquesas, Mururoa]
'PG':
  names: [Papua New Guinea, PNG]
  demonyms: [Papua New Guinean, Papua New Guineans]
  capital: [Port Moresby]
  cities: [Lae, Mount Hagen, Madang, Rabaul, Goroka]
  regions: [Bougainville, Manus Island, Enga, Kokoda]
  institutions: [Ok Tedi]
'PH':
  names: [Philippines]
  demonyms: [Philippine, Filipino, Filipinos, Filipina]
  capital: [Manila]
  cities: [Quezon City, Cebu, Davao, Makati, Zamboanga, Baguio, Iloilo, Tacloban, Marawi, Cagayan de Oro,
    Batangas]
  regions: [Luzon, Mindanao, Visayas, Palawan, Leyte, Mindoro, Boracay, Bicol, Sulu]
  institutions: [Malacañang, EDSA, NAIA, Ninoy Aquino International, Intramuros, Araneta Coliseum, Camp Crame,
    Camp Aguinaldo, Bilibid, Taal Volcano, Kanlaon, Pinatubo, Siargao, Bohol, Bangsamoro, Sinulog, NLEX, Ateneo,
    Sandiganbayan, Sangguniang, Phivolcs, MMDA, DPWH, DSWD, DILG, DepEd, PDEA, NDRRMC, LTFRB, Bangko Sentral,
    Pagcor]
  hints: [₱, barangay, jeepney, PNP, Meralco, Abu Sayyaf, Pagasa, Comelec, San Miguel Corp, PhilHealth, Pag-IBIG,
    OFW, OFWs, Moro Islamic Liberation Front, New People's Army, Akbayan, Makabayan, Iglesia ni Cristo, Lumad,
    Jollibee, PLDT, Globe Telecom, GCash, Ayala Corp, Aboitiz, BDO Unibank, Maynilad, PSEi, UAAP]
'PK':
  names: [Pakistan, Pak]
  demonyms: [Pakistani, Pakistanis, Baloch, Sindhi]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Rawalpindi, Faisalabad, Peshawar, Quetta, Multan, Hyderabad, Gujranwala, Sialkot,
    Sukkur, Larkana, Bahawalpur, Sargodha, Abbottabad, Gwadar, Mardan, Bannu, Dera Ismail Khan, Muzaffarabad,
    Gilgit, Skardu, Chitral, Murree, Kohat, Chaman]
  regions: [Punjab, Sindh, Balochistan, Baluchistan, Khyber Pakhtunkhwa, Khyber, Gilgit-Baltistan,
    Azad Kashmir, Kashmir, Waziristan, Swat Valley, Bajaur, Kurram]
  institutions: [ISPR, PML-N, Gaddafi Stadium, Adiala jail, Kot Lakhpat, Faisal Mosque, Lal Masjid,
    Badshahi Mosque, D-Chowk, Bani Gala, Lyari, Korangi, Orangi, Port Qasim, Tarbela, Mangla Dam, Diamer-Bhasha,
    Reko Diq, Tharparkar, Nanga Parbat, Mohenjo-daro, Quaid-i-Azam University, Federal Board of Revenue,
    National Accountability Bureau, Federal Investigation Agency, Federal Shariat Court,
    Council of Islamic Ideology, Frontier Corps, Pemra, Wapda, SECP, Rescue 1122]
  hints: [Tehreek-e-Insaf, TTP, PIA, Nepra, Ogra, rupee, rupees, chief minister, FIR, Inter-Services Intelligence,
    JUI-F, MQM, Awami National Party, Tehreek-e-Labbaik, Sunni Ittehad Council, Pashtun Tahafuz,
    Benazir Income Support, Edhi Foundation, K-Electric, Sui Northern, Sui Southern, OGDCL, PTCL, Engro,
    Habib Bank, Meezan Bank, Easypaisa, Airblue, KSE-100, CPEC, Quaid-e-Azam Trophy]
'PL':
  names: [Poland]
  demonyms: [Polish, Poles]
  capital: [Warsaw]
  cities: [Kraków, Cracow, Łódź, Lodz, Wrocław, Wroclaw, Poznań, Gdańsk, Szczecin, Lublin, Katowice,
    Białystok, Bialystok, Gdynia, Rzeszów, Bydgoszcz, Przemyśl]
  regions: [Silesia, Pomerania, Masovia]
  institutions: [Sejm, Auschwitz, zloty, zlotys, Wawel, Westerplatte, Treblinka, Majdanek]
  hints: [PiS, Civic Platform, Legia, Orlen, KGHM, PGNiG, Konfederacja, Ekstraklasa, Jagiellonia]
'PM':
  names: [Saint Pierre and Miquelon, St Pierre and Miquelon, Miquelon]
'PN':
  names: [Pitcairn Islands, Pitcairn]
  demonyms: [Pitcairn Islanders]
  capital: [Adamstown]
'PR':
  names: [Puerto Rico]
  demonyms: [Puerto Rican, Puerto Ricans]
  capital: [San Juan]
  cities: [Bayamón, Mayagüez]
  regions: [Vieques]
'PS':
  names: [Palestine, Palestinian Territories, Occupied Territories]
  demonyms: [Palestinian, Palestinians, Gazan, Gazans]
  capital: [Ramallah, East Jerusalem]
  cities: [Gaza City, Khan Younis, Khan Yunis, Rafah, Jabalia, Jabaliya, Deir al-Balah, Beit Lahiya,
    Beit Hanoun, Nuseirat, Hebron, Nablus, Jenin, Bethlehem, Jericho, Tulkarm, Qalqilya]
  regions: [Gaza, Gaza Strip, West Bank]
  institutions: [Palestinian Authority, PLO, Al-Aqsa, Masafer Yatta, al-Mawasi, Netzarim, Philadelphi corridor,
    Nasser Hospital, Sheikh Jarrah]
  hints: [Hamas, Fatah, Islamic Jihad, Unrwa, al-Shifa, Nakba, Qassam Brigades]
'PT':
  names: [Portugal]
  demonyms: [Portuguese]
  capital: [Lisbon]
  cities: [Porto, Oporto, Braga, Coimbra, Faro, Funchal, Setúbal, Sintra]
  regions: [Algarve, Madeira, Azores, Alentejo]
  institutions: [escudo, escudos, Benfica]
  hints: [Sporting Lisbon, Chega, Galp, EDP, Primeira Liga, Sporting CP, Novo Banco, Jerónimo Martins]
'PW':
  names: [Palau]
  demonyms: [Palauan, Palauans]
  capital: [Ngerulmud]
  cities: [Koror]
  regions: [Peleliu]
'PY':
  names: [Paraguay]
  demonyms: [Paraguayan, Paraguayans]
  capital: [Asunción]
  cities: [Ciudad del Este, Encarnación]
  hints: [Cerro Porteño]
'QA':
  names: [Qatar]
  demonyms: [Qatari, Qataris]
  capital: [Doha]
  cities: [Lusail, Al Wakrah, Ras Laffan, Al Udeid]
  institutions: [Qatar Airways, Hamad International, Khalifa International Stadium]
  hints: [QatarEnergy, Ooredoo, Al Sadd]
'RE':
  names: [Réunion, La Réunion, Réunion Island]
  demonyms: [Réunionese, Réunionnais]
  capital: [Saint-Denis de la Réunion]
'RO':
  names: [Romania, Rumania]
  demonyms: [Romanian, Romanians, Rumanian]
  capital: [Bucharest]
  cities: [Cluj, Cluj-Napoca, Timișoara, Iași, Constanța, Brașov, Craiova, Sibiu, Galați]
  regions: [Transylvania, Wallachia]
  hints: [FCSB, Tarom, Romgaz, Hidroelectrica]
'RS':
  names: [Serbia, Yugoslavia, Serbia and Montenegro]
  demonyms: [Serbian, Serbians, Serb, Serbs, Yugoslav, Yugoslavs, Yugoslavian]
  capital: [Belgrade]
  cities: [Novi Sad, Niš, Kragujevac, Subotica]
  regions: [Vojvodina]
  hints: [Crvena Zvezda, Srbijagas]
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
    ruble, rubles, Hermitage Museum, Federal Security Service, Sheremetyevo, Mariinsky Theatre, Tretyakov,
    Yamal Peninsula, Rosgvardia, Rosstat, Rosaviatsia]
  hints: [Wagner Group, Sberbank, VTB, Lukoil, Rosatom, Rusal, Aeroflot, Yandex, Roskomnadzor, Tass, Pravda,
    Izvestia, Novaya Gazeta, United Russia, GRU, gulag, perestroika, glasnost, Spartak, Zenit, Novatek, Transneft,
    Tatneft, Surgutneftegas, Nornickel, Severstal, Alrosa, Rostec, Sovcomflot, AvtoVAZ, Kamaz, Alfa-Bank,
    Wildberries, VKontakte, Yabloko]
'RW':
  names: [Rwanda]
  demonyms: [Rwandan, Rwandans, Rwandese]
  capital: [Kigali]
  cities: [Butare, Gisenyi, Musanze]
  hints: [RwandAir]
'SA':
  names: [Saudi Arabia, KSA]
  demonyms: [Saudi, Saudis, Saudi Arabian]
  capital: [Riyadh]
  cities: [Jeddah, Jiddah, Mecca, Makkah, Medina, Dammam, Dhahran, Taif, Yanbu, Jubail, Tabuk, AlUla]
  regions: [Hejaz, Najran, Jizan]
  institutions: [Aramco, Neom, Qiddiya, Diriyah, Kaaba, Mount Arafat, KAUST]
  hints: [Sabic, Saudia, Tadawul, Public Investment Fund, Al-Hilal, Al-Nassr, Al-Ittihad, hajj, umrah, Flynas,
    Ma'aden, ACWA Power, Al Rajhi]
'SB':
  names: [Solomon Islands, Solomons]
  demonyms: [Solomon Islander, Solomon Islanders]
  capital: [Honiara]
  regions: [Guadalcanal, Malaita]
'SC':
  names: [Seychelles]
  demonyms: [Seychellois]
  regions: [Mahé, Praslin, Aldabra]
'SD':
  names: [Sudan]
  demonyms: [Sudanese]
  capital: [Khartoum]
  cities: [Omdurman, Port Sudan, El Fasher, Al-Fashir, Nyala, El Obeid, Wad Madani, Kassala, Geneina, Atbara]
  regions: [Darfur, Kordofan, Gezira, Nuba Mountains, Sennar]
  institutions: [Rapid Support Forces, Zamzam camp]
  hints: [Janjaweed]
'SE':
  names: [Sweden]
  demonyms: [Swedish, Swede, Swedes]
  capital: [Stockholm]
  cities: [Gothenburg, Malmö, Uppsala, Örebro, Linköping, Helsingborg, Västerås, Umeå, Luleå, Kiruna]
  regions: [Gotland, Skåne]
  institutions: [Riksdag, Riksbank, Arlanda, Karolinska, Ringhals, Forsmark, Säpo]
  hints: [Volvo, Ericsson, Saab, Scania, Electrolux, Northvolt, Vattenfall, Swedbank, Klarna,
    Sweden Democrats, Handelsbanken, LKAB, SSAB, Systembolaget, Allsvenskan, Djurgården, Melodifestivalen]
'SG':
  names: [Singapore]
  demonyms: [Singaporean, Singaporeans]
  cities: [Changi, Jurong, Sentosa, Tampines, Marina Bay]
  institutions: [Temasek, Singapore Airlines, Orchard Road, Raffles Place, Clarke Quay, Gardens by the Bay,
    Merlion, Tuas, Pulau Ubin, Woodlands Checkpoint, Tan Tock Seng, Nanyang Technological University, Ngee Ann,
    SCDF, CPIB, IMDA, NParks, Chingay]
  hints: [DBS, OCBC, UOB, Singtel, HDB, Straits Times, Pte, Central Provident Fund, MediSave, MediShield,
    SkillsFuture, Singpass, Pofma, PSLE, certificate of entitlement, People's Action Party, NTUC, FairPrice,
    Sheng Siong, SMRT, ComfortDelGro, SingPost, SingHealth, StarHub, CapitaLand, Sembcorp, Seatrium,
    ST Engineering, SGX, Lion City Sailors]
'SH':
  names: [Saint Helena, St Helena, Ascension Island, Tristan da Cunha]
  demonyms: [Saint Helenian]
'SI':
  names: [Slovenia]
  demonyms: [Slovenian, Slovenians, Slovene, Slovenes]
  capital: [Ljubljana]
  cities: [Maribor, Koper, Celje]
  institutions: [Lake Bled, Planica]
'SJ':
  names: [Svalbard and Jan Mayen, Svalbard, Jan Mayen]
  capital: [Longyearbyen]
  regions: [Spitsbergen]
'SK':
  names: [Slovakia, Slovak Republic]
  demonyms: [Slovak, Slovaks, Slovakian, Slovakians]
  capital: [Bratislava]
  cities: [Košice, Prešov, Žilina, Banská Bystrica]
  hints: [Slovnaft]
'SL':
  names: [Sierra Leone]
  demonyms: [Sierra Leonean, Sierra Leoneans]
  capital: [Freetown]
  cities: [Kenema, Makeni]
'SM':
  names: [San Marino]
  demonyms: [Sammarinese]
  cities: [Serravalle]
'SN':
  names: [Senegal]
  demonyms: [Senegalese]
  capital: [Dakar]
  cities: [Touba, Thiès, Ziguinchor, Kaolack]
  regions: [Casamance]
  institutions: [Gorée]
  hints: [Pastef, Teranga Lions]
'SO':
  names: [Somalia]
  demonyms: [Somali, Somalis, Somalian]
  capital: [Mogadishu]
  cities: [Hargeisa, Kismayo, Baidoa, Bosaso, Berbera, Garowe, Beledweyne]
  regions: [Somaliland, Puntland, Jubaland]
  institutions: [al-Shabaab, Al Shabaab]
  hints: [al-Shabab, Hormuud]
'SR':
  names: [Suriname, Surinam]
  demonyms: [Surinamese]
  capital: [Paramaribo]
'SS':
  names: [South Sudan]
  demonyms: [South Sudanese]
  capital: [Juba]
  cities: [Malakal, Wau, Bentiu]
  regions: [Jonglei, Upper Nile, Equatoria, Unity State]
  hints: [Nuer, SPLM-IO]
'ST':
  names: [São Tomé and Príncipe]
  demonyms: [Santomean, São Toméan]
  capital: [São Tomé]
'SV':
  names: [El Salvador]
  demonyms: [Salvadoran, Salvadorans, Salvadorean, Salvadorian]
  capital: [San Salvador]
  cities: [Soyapango]
  institutions: [Cecot]
  hints: [FMLN, Nuevas Ideas]
'SX':
  names: [Sint Maarten, St Maarten]
  capital: [Philipsburg]
'SY':
  names: [Syria]
  demonyms: [Syrian, Syrians]
  capital: [Damascus]
  cities: [Aleppo, Homs, Hama, Latakia, Idlib, Raqqa, Deir ez-Zor, Daraa, Deraa, Tartus, Palmyra, Qamishli,
    Hasakah, Sweida, Suwayda, Kobani, Afrin, Manbij]
  regions: [Ghouta, Golan Heights]
  institutions: [Sednaya, al-Hol, Hmeimim, al-Tanf, Rojava]
  hints: [Alawite, Alawites, Hayat Tahrir al-Sham, HTS, SDF, White Helmets]
'SZ':
  names: [Eswatini, Swaziland]
  demonyms: [Swazi, Swazis]
  capital: [Mbabane, Lobamba]
  cities: [Manzini]
'TC':
  names: [Turks and Caicos Islands, Turks and Caicos]
  capital: [Cockburn Town]
  regions: [Providenciales, Grand Turk]
'TD':
  names: [Chad]
  demonyms: [Chadian, Chadians]
  capital: [N'Djamena, Ndjamena]
  cities: [Moundou, Abéché, Faya-Largeau]
  regions: [Tibesti, Ouaddaï]
'TF':
  names: [French Southern Territories, French Southern and Antarctic Lands]
  capital: [Port-aux-Français]
  regions: [Kerguelen, Crozet Islands]
'TG':
  names: [Togo]
  demonyms: [Togolese]
  capital: [Lomé]
  cities: [Sokodé]
'TH':
  names: [Thailand, Siam]
  demonyms: [Thai, Thais]
  capital: [Bangkok]
  cities: [Chiang Mai, Chiang Rai, Pattaya, Hat Yai, Nakhon Ratchasima, Ayutthaya, Khon Kaen, Mae Sot,
    Hua Hin]
  regions: [Phuket, Krabi, Koh Samui, Songkhla, Pattani, Narathiwat, Isan]
  institutions: [baht, Suvarnabhumi, Sukhumvit, Khao San Road, Chao Phraya, Chulalongkorn, Thammasat]
  hints: [Pheu Thai, lese-majeste, Songkran, Thai Airways, Move Forward Party, Bhumjaithai, Palang Pracharath,
    Charoen Pokphand, Kasikornbank]
'TJ':
  names: [Tajikistan]
  demonyms: [Tajik, Tajiks, Tajikistani]
  capital: [Dushanbe]
  cities: [Khujand, Khorog]
  regions: [Gorno-Badakhshan]
'TK':
  names: [Tokelau]
  demonyms: [Tokelauan, Tokelauans]
'TL':
  names: [Timor-Leste, East Timor]
  demonyms: [Timorese, East Timorese]
  capital: [Dili]
  cities: [Baucau]
  regions: [Oecusse]
'TM':
  names: [Turkmenistan]
  demonyms: [Turkmen]
  capital: [Ashgabat]
  cities: [Turkmenbashi, Turkmenabat]
'TN':
  names: [Tunisia]
  demonyms: [Tunisian, Tunisians]
  capital: [Tunis]
  cities: [Sfax, Sousse, Bizerte, Kairouan, Gabès, Carthage]
  regions: [Djerba]
  hints: [Ennahda, UGTT, Tunisair]
'TO':
  names: [Tonga]
  demonyms: [Tongan, Tongans]
  capital: [Nuku'alofa]
  regions: [Tongatapu, Vava'u]
'TR':
  names: [Turkey, Türkiye]
  demonyms: [Turkish, Turk, Turks]
  capital: [Ankara]
  cities: [Istanbul, Constantinople, Izmir, Antalya, Bursa, Adana, Gaziantep, Konya, Diyarbakir, Mersin,
    Kayseri, Trabzon, Antakya, Kahramanmaraş, Malatya, Şanlıurfa, Sanliurfa, Bodrum, Iskenderun, Erzurum]
  regions: [Anatolia, Hatay, Cappadocia]
  institutions: [Grand National Assembly, Bosphorus, Bosporus, Hagia Sophia, Taksim, Galatasaray, Fenerbahçe,
    Beşiktaş, AKP, Incirlik, Imrali, Topkapi, Gezi Park, Göbekli Tepe, Sabiha Gökçen, Diyanet]
  hints: [lira, CHP, PKK, Turkish Airlines, Akkuyu, Süper Lig, Trabzonspor, AK Party, MHP, DEM Party, Baykar,
    Aselsan, Botaş, Turkcell, Pegasus Airlines]
'TT':
  names: [Trinidad and Tobago, Trinidad, Tobago]
  demonyms: [Trinidadian, Trinidadians, Tobagonian]
  capital: [Port of Spain]
  cities: [Chaguanas]
  institutions: [Piarco]
'TV':
  names: [Tuvalu]
  demonyms: [Tuvaluan, Tuvaluans]
  capital: [Funafuti]
'TW':
  names: [Taiwan, Formosa, Republic of China]
  demonyms: [Taiwanese]
  capital: [Taipei]
  cities: [Kaohsiung, Taichung, Tainan, Hsinchu, Taoyuan, Hualien, Keelung]
  regions: [Kinmen, Penghu]
  institutions: [Legislative Yuan, Executive Yuan, Kuomintang, KMT, TSMC, China Airlines, Alishan, Taroko,
    Sun Moon Lake, Academia Sinica, Mainland Affairs Council]
  hints: [Foxconn, MediaTek, Taiex, Democratic Progressive Party, EVA Air, Evergreen Marine, Hon Hai, Pegatron,
    Taipower]
'TZ':
  names: [Tanzania, Tanganyika]
  demonyms: [Tanzanian, Tanzanians]
  capital: [Dodoma]
  cities: [Dar es Salaam, Arusha, Mwanza, Mbeya, Morogoro]
  regions: [Zanzibar, Serengeti, Kilimanjaro, Ngorongoro]
  hints: [Chadema, Chama Cha Mapinduzi, Simba SC, Taifa Stars, Tanesco]
'UA':
  names: [Ukraine]
  demonyms: [Ukrainian, Ukrainians, Crimean]
  capital: [Kyiv, Kiev]
  cities: [Kharkiv, Kharkov, Odesa, Odessa, Dnipro, Lviv, Lvov, Zaporizhzhia, Donetsk, Luhansk, Lugansk,
    Mariupol, Kherson, Mykolaiv, Kryvyi Rih, Sumy, Chernihiv, Poltava, Vinnytsia, Zhytomyr, Cherkasy,
    Ternopil, Rivne, Lutsk, Ivano-Frankivsk, Khmelnytskyi, Uzhhorod, Chernivtsi, Kramatorsk, Sloviansk,
    Melitopol, Sevastopol, Simferopol, Chernobyl, Chornobyl, Bakhmut, Avdiivka, Pokrovsk, Bucha, Irpin, Izium,
    Kupiansk, Sievierodonetsk, Lysychansk, Kostiantynivka, Kremenchuk, Berdiansk, Enerhodar, Izmail, Kerch,
    Uman]
  regions: [Crimea, Donbas, Donbass, Dnipropetrovsk, Transcarpathia, Volyn]
  institutions: [Verkhovna Rada, Naftogaz, hryvnia, Azovstal, Babyn Yar, Pechersk Lavra]
  hints: [Shakhtar, Dynamo Kyiv, SBU, Energoatom, Ukrenergo, Maidan, Burisma, Ukrzaliznytsia, DTEK, Metinvest,
    PrivatBank, Kyivstar, Ukroboronprom, Nova Poshta, Azov Brigade]
'UG':
  names: [Uganda]
  demonyms: [Ugandan, Ugandans]
  capital: [Kampala]
  cities: [Entebbe, Gulu, Jinja, Mbarara, Mbale, Kasese]
  regions: [Karamoja, Buganda]
  institutions: [Makerere, Mulago, Bwindi, Murchison Falls, Luzira, Namboole]
  hints: [National Resistance Movement, National Unity Platform, UPDF]
'UM':
  names: [United States Minor Outlying Islands]
  regions: [Wake Island, Midway Atoll, Johnston Atoll, Palmyra Atoll]
'US':
  names: [United States, United States of America, US, U.S., USA, U.S.A., America]
  demonyms: [American, Americans, Californian, Californians, Texan, Texans, New Yorkers, Floridians, Hawaiian,
    Alaskan, African American, African Americans, Asian American, Asian Americans]
  capital: [Washington, Washington DC, Washington D.C.]
  cities: [New York City, NYC, Manhattan, Brooklyn, Bronx, Staten Island, Harlem, Los Angeles, L.A.,
    Hollywood, Beverly Hills, Malibu, Santa Monica, Chicago, Houston, Phoenix, Philadelphia, San Antonio,
    San Diego, Dallas, San Jose, Austin, Jacksonville, Fort Worth, Columbus, Charlotte, Indianapolis,
    San Francisco, Seattle, Denver, Nashville, Oklahoma City, El Paso, Boston, Portland, Las Vegas, Detroit,
    Memphis, Louisville, Baltimore, Milwaukee, Albuquerque, Tucson, Fresno, Sacramento, Kansas City, Atlanta,
    Omaha, Colorado Springs, Raleigh, Miami, Virginia Beach, Long Beach, Oakland, Minneapolis, Tulsa,
    Bakersfield, Tampa, Arlington, Wichita, New Orleans, Cleveland, Honolulu, Anaheim, Orlando, Lexington,
    Newark, St Louis, St. Louis, Pittsburgh, Cincinnati, Anchorage, Greensboro, Jersey City, Buffalo, Madison,
    Reno, Boise, Richmond, Spokane, Baton Rouge, Des Moines, Tacoma, San Bernardino, Birmingham, Rochester,
    Salt Lake City, Little Rock, Tallahassee, Knoxville, Chattanooga, Fort Lauderdale, Palm Beach,
    Palm Springs, Savannah, Charleston, Syracuse, Albany, Hartford, New Haven, Akron, Dayton, Grand Rapids,
    Ann Arbor, Lansing, Green Bay, Harrisburg, Annapolis, Trenton, Atlantic City, Pasadena, Berkeley,
    Palo Alto, Cupertino, Santa Barbara, Santa Fe, Scottsdale, Corpus Christi, Lubbock, Laredo, Waco,
    Galveston, Shreveport, Huntsville, Montgomery, Springfield, Topeka, Sioux Falls, Fargo, Juneau,
    Wilmington, Charlottesville, Asheville, Sarasota, Pensacola, Fort Myers, Key West, Providence, Allentown,
    Amarillo, Boulder, Burbank, Cedar Rapids, Daytona Beach, Duluth, Fayetteville, Fort Wayne, Gainesville,
    Grand Forks, Hoboken, Kalamazoo, Kenosha, Modesto, Myrtle Beach, Oxnard, Peoria, Plano, Rapid City,
    Rockford, Santa Clara, Scranton, South Bend, Tempe, Tuscaloosa, Winston-Salem, Yonkers, Youngstown,
    Indian Wells, Palm Desert, Fort Collins, Chapel Hill, Boca Raton, West Palm Beach, Fort Hood, Fort Bragg,
    Uvalde, Eagle Pass, Brownsville, McAllen, Flagstaff, Fairbanks, Bozeman, Missoula, Bismarck, Biloxi,
    Santa Ana, Santa Rosa, Huntington Beach, Irvine, Inglewood, Compton, Sedona, Nantucket, Martha's Vineyard,
    Poughkeepsie, Schenectady, Dearborn, Evansville, Toledo]
  regions: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia,
    Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
    South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington State, West Virginia,
    Wisconsin, Wyoming, District of Columbia, D.C., Calif, Fla, N.Y., N.J., N.C., New England, Midwest,
    Appalachia, Carolinas, Silicon Valley, Bay Area, Long Island, Cape Cod, Maui, Oahu, Orange County,
    Miami-Dade, Pacific Northwest, Lake Tahoe, Rust Belt, Deep South, Great Plains, Gulf Coast, Sierra Nevada,
    Death Valley, Everglades, Hamptons, Napa, Sonoma, Chesapeake, Puget Sound, Outer Banks, Ozarks,
    Adirondacks, Catskills, Hudson Valley, Mojave, Lake Michigan, Mississippi River, Maricopa, Cook County,
    Broward, Navajo Nation, SoCal, Colorado River]
  institutions: [White House, Oval Office, Pentagon, Capitol Hill, Capitol, Congress, Senate,
    House of Representatives, State Department, Justice Department, Department of Justice, DOJ,
    Homeland Security, Federal Reserve, Fed, Wall Street, NYSE, Nasdaq, FBI, CIA, NASA, FDA, CDC, FAA, FCC,
    FTC, FDIC, FEMA, IRS, EPA, USDA, NTSB, TSA, DEA, NYPD, LAPD, Secret Service, National Weather Service,
    Medicaid, Republican Party, Republicans, Republican, Democrats, GOP, NFL, NBA, MLB, NCAA, Super Bowl,
    Harvard, Yale, Stanford, Smithsonian, Yellowstone, Yosemite, Grand Canyon, Times Square,
    Statue of Liberty, Camp David, Cape Canaveral, Capitol Police, National Guard, Border Patrol, DHS, ATF,
    HHS, NOAA, USPS, ACLU, NAACP, NRA, Social Security, WNBA, Nascar, Ivy League, Alcatraz,
    Columbia University, Princeton, MIT, UCLA, Caltech, Cornell University, Johns Hopkins,
    Georgetown University, Brown University, Duke University, Northwestern University, Penn State,
    Dartmouth College, West Point, Mayo Clinic, ICE, CBP, NIH, NSA, OSHA, CFPB, NLRB, FEC, USAID, USPTO,
    SCOTUS, DNC, RNC, CPAC, MAGA, AFL-CIO, UAW, Teamsters, Planned Parenthood, Obamacare, Medicare, Amtrak,
    Fannie Mae, Freddie Mac, Air Force One, Mar-a-Lago, Library of Congress, Kennedy Center,
    National Park Service, Veterans Affairs, Census Bureau, Securities and Exchange Commission,
    Federal Trade Commission, Food and Drug Administration, Environmental Protection Agency,
    Federal Aviation Administration, Internal Revenue Service, Centers for Disease Control,
    Customs and Border Protection, Immigration and Customs Enforcement, Commerce Department, Labor Department,
    Agriculture Department, Education Department, Treasury Department, Defense Department,
    Interior Department, Energy Department, Transportation Department, House Speaker, House Republicans,
    House Democrats, First Amendment, Second Amendment, Democrat, Dems, Democratic Party, Marine Corps,
    Fox News, MSNBC, NPR, PBS, Walmart, Walgreens, Home Depot, Wells Fargo, Southwest Airlines,
    United Airlines, Delta Air Lines, Dow Jones, Broadway, Coachella, Disney World, Rikers Island,
    Madison Square Garden, Fenway Park, Augusta National, Flushing Meadows, PGA Tour, MLS, NWSL, NHL, USMNT,
    USWNT, World Series, March Madness, Yankees, Mets, Dodgers, Red Sox, White Sox, Phillies, Astros, Padres,
    Orioles, Lakers, Celtics, Knicks, 76ers, Clippers, Timberwolves, Cavaliers, 49ers, Packers, Steelers,
    Seahawks, Bengals, Buccaneers, US Open, Kentucky Derby, Daytona 500, Indy 500, Rose Bowl, Central Park,
    Golden Gate, Mount Rushmore, Pearl Harbor, Lincoln Center, Carnegie Hall, Golden State Warriors,
    Miami Heat, Chicago Bulls, Chicago Bears, Chicago Cubs, Boston Celtics, Boston Bruins, Phoenix Suns,
    Phoenix Mercury, Denver Nuggets, Denver Broncos, Dallas Cowboys, Dallas Mavericks, Kansas City Chiefs,
    Philadelphia Eagles, New England Patriots, Buffalo Bills, Miami Dolphins, Inter Miami, LA Galaxy,
    Orlando Magic, Charlotte Hornets, Golden Knights, Trail Blazers, Diamondbacks, Blackhawks, Red Wings,
    Crimson Tide, Ohio State, House Judiciary, House Oversight, Ways and Means, Freedom Caucus, Joint Chiefs,
    Electoral College, National Archives, Department of Homeland Security, Department of Defense,
    Department of Veterans Affairs, Bureau of Prisons, Forest Service, US Marshals, CPSC, NHTSA, CFTC, FERC,
    FOMC, NYU, USC, LSU, Nasa, Fema, Noaa, Maga, Commodity Futures Trading Commission,
    Federal Communications Commission, Federal Deposit Insurance Corporation,
    Federal Energy Regulatory Commission, Consumer Financial Protection Bureau,
    Transportation Security Administration, General Services Administration, Government Accountability Office,
    Office of Personnel Management, Fish and Wildlife Service, Natural Resources Conservation Service,
    National Institutes of Health, National Aeronautics and Space Administration, International Trade Commission,
    Commodity Credit Corp, Nuclear Regulatory Commission, National Endowment for the Arts,
    National Endowment for the Humanities, House Intelligence Committee, House Armed Services Committee,
    House Energy and Commerce, House Agriculture Committee, Environment and Public Works Committee,
    Democratic National Committee, DCCC, Super Tuesday, SOTU, Walter Reed, Joint Base Andrews, Lincoln Memorial,
    Fifth Avenue, Metropolitan Museum of Art, Metropolitan Opera, Costume Institute, Dolby Theatre, Graceland,
    Reagan Presidential Library, Hispanic Society Museum, O'Hare Airport, O'Hare International Airport,
    San Quentin, Skid Row, Vegas Strip, Wounded Knee, Great Salt Lake, Amelia Island, Bethpage Black, Citi Bike,
    UConn, UPenn, UC Davis, CUNY, TCU, Rutgers, Vanderbilt University, DePaul University, Seton Hall,
    Hunter College, Emerson College, Marymount University, George Mason University, Weill Cornell,
    Saddleback Church, Genesis Invitational, Preakness, Masters Tournament, Elite Eight, Barkley Marathons,
    CinemaCon, Scripps National Spelling Bee, Hawkeye State, Granite State, Palmetto State, Lone Star State,
    Upper East Side, Greenwich Village, Bay Ridge, Fort Benning, Sutherland Springs, Hudson River,
    Upper Peninsula, Lake Mead, Lady Bird Lake, Great Basin, Permian Basin, Denali, Fire Island,
    Empire State Building, JFK Airport, Kennedy Space Center, Mountain Valley Pipeline, Churchill Downs,
    Allegiant Stadium, Oak Hill Country Club, Quail Hollow, Arnold Palmer Invitational, Sundance Film Festival,
    Pro Football Hall of Fame, Basketball Hall of Fame, Asbury University, Quinnipiac University,
    Temple University, Howard University, Auburn University, Monmouth University, Marist College,
    Wellesley College, Bard College, Sarah Lawrence College, Fairleigh Dickinson, Marquette Law School, Ole Miss,
    House Appropriations Committee, House Ethics Committee, House Rules Committee,
    House Foreign Affairs Committee, House Financial Services Committee, House Select Subcommittee,
    Democratic National Convention, Conservative Political Action Conference,
    National Transportation Safety Board, Consumer Product Safety Commission, Federal Deposit Insurance Corp,
    Federal Bureau of Investigation, Council of Economic Advisers, Commodity Credit Corporation,
    Farm Credit Administration, Defense Logistics Agency, Bureau of Land Management,
    National Oceanic and Atmospheric Administration, Housing and Urban Development, Health and Human Services,
    Patent and Trademark Office, Yankee Stadium, Wrigley Field, Dodger Stadium, Lambeau Field, Soldier Field,
    MetLife Stadium, SoFi Stadium, Arrowhead Stadium, Gillette Stadium, Levi's Stadium, Citi Field, Camden Yards,
    Superdome, TD Garden, Belmont Stakes, Pebble Beach, TPC Sawgrass, Torrey Pines, Iditarod, Dulles,
    Hartsfield-Jackson, Logan Airport, Reagan National, Camp Pendleton, Camp Lejeune, Quantico, Three Mile Island,
    National Mall, Rockefeller Center, Ellis Island, Radio City Music Hall, Grand Ole Opry, Bourbon Street,
    Hoover Dam, Lake Powell, Grand Teton, Zion National Park, Great Smoky Mountains, Bonnaroo, Carnegie Mellon,
    Emory University, Tulane, Brigham Young University, Juilliard, SUNY, Cal Fire, Caltrans, FDNY, MBTA,
    Metro-North, Ercot, Office of Management and Budget, Small Business Administration, Army Corps of Engineers,
    Drug Enforcement Administration, EEOC, USCIS, Finra, Ninth Circuit, 9th Circuit, Fifth Circuit, 5th Circuit]
  abbreviations: [Ala, Ariz, Ark, Colo, Conn, Del, Ga, Ill, Ind, Kan, Kans, Ky, La, Md, Mass, Mich, Minn,
    Miss, Mo, Mont, Neb, Nebr, Nev, Okla, Ore, Pa, Penn, Tenn, Tex, Va, Vt, Wash, Wis, Wisc, Wyo, W.Va, N.D.,
    N.H., N.M., R.I., S.C., S.D., AZ, CT, FL, IA, IL, KS, KY, MN, NV, TN, TX, UT, VT, WI, WV, WY]
  hints: [sheriff, sheriffs, state trooper, troopers, state police, highway patrol, police department,
    fire department, district attorney, grand jury, felony, felonies, misdemeanor, first-degree murder,
    second-degree murder, arraigned, arraignment, mistrial, federal judge, federal jury, federal prosecutors,
    federal appeals court, federal prison, federal lawsuit, federal charges, federal workers, federal agents,
    federal funding, appeals court, circuit court, superior court, death row, Amber Alert, congressman,
    congresswoman, congressional, Rep, Reps, Sen, Sens, Gov, lieutenant governor, gubernatorial,
    state senator, state Senate, state lawmakers, state legislature, statehouse, bipartisan, filibuster,
    midterms, caucuses, swing state, swing states, red states, blue states, super PAC, State of the Union,
    first lady, executive order, executive orders, debt ceiling, debt limit, government shutdown,
    surgeon general, special counsel, Roe v Wade, Title IX, Title 42, Daca, green card, sanctuary cities,
    food stamps, student loan forgiveness, school board, school district, elementary school, middle school,
    high schooler, sophomore, fraternity, sorority, college football, college basketball, quarterback,
    touchdown, linebacker, wide receiver, running back, home run, homers, shortstop, outfielder, Heisman,
    Final Four, Stanley Cup, Big Ten, Pac-12, LPGA, UFC, WWE, XFL, IndyCar, Broncos, Raiders, Colts, Braves,
    Mariners, Marlins, Bruins, Grizzlies, Mavericks, Pacers, Pistons, Sixers, Native American,
    Native Americans, Navajo, Confederate, Juneteenth, Memorial Day, Fourth of July, Thanksgiving, freeway,
    tornado, tornadoes, nor'easter, West Coast, East Coast, Proud Boys, Oath Keepers, Ku Klux Klan,
    Heritage Foundation, Pew Research, SEC, Chapter 11, S&P 500, Treasuries, Treasury secretary,
    Bank of America, JPMorgan, Citigroup, Citicorp, Goldman Sachs, Morgan Stanley, BlackRock, Charles Schwab,
    Capital One, Silicon Valley Bank, General Motors, GM, Chrysler, General Electric, Boeing, Lockheed,
    Northrop, Raytheon, Exxon, ExxonMobil, Chevron, Texaco, PG&E, AT&T, Verizon, Comcast, T-Mobile, FedEx,
    UPS, Norfolk Southern, Union Pacific, American Airlines, Alaska Airlines, JetBlue, Spirit Airlines,
    Costco, Kroger, CVS, Macy's, Nordstrom, Kohl's, Lowe's, Trader Joe's, Whole Foods, Dollar General,
    Dollar Tree, Bed Bath & Beyond, Chick-fil-A, Chipotle, Taco Bell, Wendy's, Starbucks, Anheuser-Busch,
    Bud Light, UnitedHealth, Eli Lilly, Purdue, Tyson Foods, SpaceX, Blue Origin, Tesla, Rivian, Lyft,
    DoorDash, Disney, Warner Bros, CBS, NBC, ESPN, Newsmax, Fox Nation, Fox Business, Saturday Night Live,
    SNL, Wheel of Fortune, American Idol, Good Morning America, Real Housewives, late-night host,
    late-night hosts, Oscars, Academy Awards, Emmys, Grammys, Golden Globes, Tony awards, Met Gala, SXSW,
    Sag-Aftra, Writers Guild, Pulitzer, Powerball, Mega Millions, Federal Home Loan Bank, HBCU, HBCUs, Pro Bowl,
    Voting Rights Act, Endangered Species Act, Communications Decency Act, Equal Rights Amendment,
    Affordable Care Act, Chips and Science Act, Dodd-Frank, Superfund, Jim Crow,
    Deferred Action for Childhood Arrivals, National Assessment of Educational Progress,
    National Recording Registry, Central Intelligence Agency, Energy Information Administration, Navy SEAL,
    Navy SEALs, POTUS, Anti-Defamation League, National Education Association, National Action Network,
    United Food and Commercial Workers, Screen Actors Guild, NewsGuild, NFLPA, National Pork Producers Council,
    Mortgage Bankers Association, National Audubon Society, National Abortion Federation,
    Kaiser Family Foundation, Lumina Foundation, GLSEN, ActBlue, IIHS, Satanic Temple, Cherokee Nation,
    Osage Nation, Major League Baseball, Major League Soccer, Major League Cricket, National Football League,
    Gotham FC, Cavs, Mavs, All Elite Wrestling, Mark Twain Prize, Gershwin Prize, CMT Music Awards, Gracie Awards,
    Face the Nation, Jesse Watters Primetime, NBCUniversal, Fox Corp, SiriusXM, Roku, Amgen, Abbott Laboratories,
    Illumina, General Mills, Goodyear Tire, Eastman Kodak, Xerox Corp, Tenneco, Olin Corp, Ecolab, Valero Energy,
    ConocoPhillips, Cheniere, Williams Cos, Waste Management Inc, Caterpillar Inc, Colgate-Palmolive, Mattel,
    Revlon, Target Corp, Target Corporation, Family Dollar, Hobby Lobby, Advance Auto Parts, Panera,
    Papa Murphy's, Taco John's, Raising Cane's, Miller Lite, Six Flags, Frontier Airlines, Redfin, Zillow,
    FanDuel, Venmo, Zelle, TurboTax, Juul, Waymo, Stratolaunch, Axiom Space, Cboe, Old National Bank,
    First Citizens BancShares, First Horizon, Icahn Enterprises, Fortress Investment Group,
    Supplemental Nutrition Assistance Program, Inflation Reduction Act, Clean Water Act, Alien Enemies Act,
    Civil Rights Act, Foreign Intelligence Surveillance Act, Establishment Clause, Federal Home Loan Banks,
    Farm Credit System, Presidents Day, OMB, Treasurys, Southern Poverty Law Center, National Rifle Association,
    United Auto Workers, United Automobile Workers, Directors Guild, Southern Baptist, Southern Baptists,
    National Retail Federation, Federalist Society, Judicial Watch, Media Matters, Project Veritas,
    Urban Institute, Hoover Institution, Gun Violence Archive, Public Religion Research Institute,
    Edison Electric Institute, National Center for Missing and Exploited Children, College Board, GLAAD, NRCC,
    WHCA, KKK, Oath Keeper, Native Hawaiians, Gullah, Chicagoans, JP Morgan, BofA, PNC Financial, PNC Bank,
    State Farm, Pimco, Robinhood, Cash App, Carvana, Elevance Health, Envision Healthcare, Altria, Kenvue,
    Moderna, Novavax, Danco Laboratories, Olaplex, Pioneer Natural Resources, Baker Hughes, Dominion Energy,
    Southern Co, Pacific Gas and Electric, General Dynamics, Fluor Corp, Navistar, Unisys, Western Digital,
    John Deere, Delta Airlines, Relativity Space, Publix, TJ Maxx, Waffle House, Shake Shack, Sweetgreen, Arby's,
    Bergdorf Goodman, Warby Parker, Under Armour, Levi Strauss, Mint Mobile, Dish Network, MyPillow,
    Caesars Entertainment, SeaWorld, Dominion Voting Systems, Trump Organization, Trump Media, Paramount Skydance,
    Lucasfilm, Telemundo, Daily Show, Morning Joe, Jimmy Kimmel Live, Vanderpump Rules, Emmy Award, Emmy Awards,
    Grammy, SAG Awards, ACM Awards, MTV VMAs, LAFC, NLCS, Bucs, Pro Bowler, USGA, WrestleMania, Insurrection Act,
    SNAP benefits, Supplemental Security Income, Pell Grant, Pell Grants, FAFSA, Roth IRA, Medi-Cal, Tricare,
    HIPAA, AmeriCorps, CalPERS, AARP, AIPAC, SEIU, AFSCME, Sierra Club, Southern Baptist Convention, Hopi, Aetna,
    Cigna, Humana, Kaiser Permanente, Blue Cross Blue Shield, Regeneron, Allstate, Geico, Truist, Sallie Mae,
    Albertsons, Wegmans, Sam's Club, JCPenney, Neiman Marcus, Barnes & Noble, GameStop, Instacart, Cracker Barrel,
    Applebee's, Olive Garden, Red Lobster, In-N-Out, Kraft Heinz, Nucor, Duke Energy, Con Edison, Xcel Energy,
    NextEra, BNSF, CSX, DirecTV, DraftKings, Carolina Panthers, Niners, Sooners, Buckeyes, Hoosiers, Tar Heels,
    Razorbacks, Jayhawks, Hawkeyes, Cornhuskers, Nittany Lions, Seminoles, Aggies, Big 12, Cy Young, Sugar Bowl,
    Orange Bowl, Cotton Bowl, Meet the Press, Tonight Show]
'UY':
  names: [Uruguay]
  demonyms: [Uruguayan, Uruguayans]
  capital: [Montevideo]
  cities: [Punta del Este, Paysandú]
  hints: [Tupamaros]
'UZ':
  names: [Uzbekistan]
  demonyms: [Uzbek, Uzbeks, Uzbekistani]
  capital: [Tashkent]
  cities: [Samarkand, Bukhara, Andijan, Namangan, Khiva]
  regions: [Karakalpakstan]
'VA':
  names: [Vatican City, Vatican, Holy See]
  institutions: [St Peter's Basilica, St Peter's Square, Sistine Chapel]
  hints: [pope, pontiff, papal, papacy, conclave]
'VC':
  names: [Saint Vincent and the Grenadines, St Vincent and the Grenadines, St Vincent, Saint Vincent,
    Grenadines]
  demonyms: [Vincentian, Vincentians]
  capital: [Kingstown]
  regions: [Mustique, Bequia]
'VE':
  names: [Venezuela]
  demonyms: [Venezuelan, Venezuelans]
  capital: [Caracas]
  cities: [Maracaibo, Barquisimeto, Maracay, Ciudad Guayana, La Guaira]
  regions: [Zulia, Táchira, Orinoco, Carabobo]
  institutions: [Miraflores Palace, PDVSA, El Helicoide, Angel Falls, Sebin]
  hints: [Chavismo, Chavista, Citgo, Tren de Aragua, PSUV, Conviasa, Corpoelec]
'VG':
  names: [British Virgin Islands, BVI, Virgin Islands]
  capital: [Road Town]
  regions: [Tortola]
'VI':
  names: [US Virgin Islands, U.S. Virgin Islands, United States Virgin Islands, Virgin Islands]
  capital: [Charlotte Amalie]
  regions: [St Croix]
'VN':
  names: [Vietnam, Viet Nam, North Vietnam, South Vietnam]
  demonyms: [Vietnamese]
  capital: [Hanoi]
  cities: [Ho Chi Minh City, Saigon, Da Nang, Danang, Haiphong, Hai Phong, Can Tho, Nha Trang, Hoi An]
  regions: [Mekong Delta, Ha Long Bay, Halong Bay, Phu Quoc]
  institutions: [Tan Son Nhat, Noi Bai]
  hints: [VinFast, Vingroup, Viettel, Vietjet, Vietcombank, Vinamilk, Vinhomes, Bamboo Airways]
'VU':
  names: [Vanuatu, New Hebrides]
  demonyms: [Ni-Vanuatu]
  capital: [Port Vila]
  cities: [Luganville]
  regions: [Efate]
'WF':
  names: [Wallis and Futuna]
  demonyms: [Wallisian]
  capital: [Mata-Utu]
  regions: [Futuna]
'WS':
  names: [Samoa, Western Samoa]
  demonyms: [Samoan, Samoans]
  capital: [Apia]
  regions: [Upolu, Savai'i]
'XK':
  names: [Kosovo, Kosova]
  demonyms: [Kosovar, Kosovars, Kosovan, Kosovans]
  capital: [Pristina, Prishtina]
  cities: [Mitrovica, Prizren, Gjakova]
'YE':
  names: [Yemen, North Yemen, South Yemen]
  demonyms: [Yemeni, Yemenis]
  capital: [Sanaa, Sana'a]
  cities: [Aden, Hodeidah, Hudaydah, Taiz, Marib, Mukalla, Saada]
  regions: [Hadramout, Socotra]
  institutions: [Houthi, Houthis]
  hints: [Ansar Allah, Southern Transitional Council, Yemenia]
'YT':
  names: [Mayotte]
  demonyms: [Mahoran, Mahorais]
  capital: [Mamoudzou]
'ZA':
  names: [South Africa, S. Africa]
  demonyms: [South African, South Africans, Afrikaner, Afrikaners, Zulu, Xhosa, S. African]
  capital: [Pretoria, Cape Town, Bloemfontein]
  cities: [Johannesburg, Joburg, Durban, Soweto, Port Elizabeth, Gqeberha, Tshwane, Ekurhuleni, eThekwini,
    Pietermaritzburg, Polokwane, Nelspruit, Mbombela, Rustenburg, Stellenbosch, Sandton, Khayelitsha,
    Richards Bay, Mthatha, Mahikeng, Kimberley, Marikana]
  regions: [Gauteng, KwaZulu-Natal, KZN, Western Cape, Eastern Cape, Northern Cape, Free State, Limpopo,
    Mpumalanga, Transvaal, Natal, Transkei, Karoo]
  institutions: [ANC, African National Congress, Eskom, Transnet, Union Buildings, Robben Island,
    Table Mountain, Kruger National Park, Springboks, Proteas, SABC, Ellis Park, Loftus Versfeld, FNB Stadium,
    Moses Mabhida, Kingsmead, SuperSport Park, Kyalami, Comrades Marathon, OR Tambo airport, King Shaka airport,
    Luthuli House, Pollsmoor, Baragwanath, Groote Schuur, Tygerberg, Koeberg, Medupi, Kusile, Cape Flats,
    Mitchells Plain, Gugulethu, Hillbrow, Umlazi, Garden Route, Vaal Dam, Wits University, Unisa,
    National Council of Provinces, Public Protector, Ipid, SANDF, Sanral, Nersa, Gautrain]
  hints: [load shedding, loadshedding, apartheid, Democratic Alliance, Inkatha, Cosatu, SAPS, Sassa, Sasol,
    Naspers, Absa, Nedbank, Shoprite, JSE, Bafana Bafana, Kaizer Chiefs, Orlando Pirates, Sundowns, matric,
    mln rand, billion rand, million rand, Economic Freedom Fighters, MK party, uMkhonto weSizwe, ActionSA,
    Freedom Front Plus, AfriForum, Numsa, Sadtu, SACP, NSFAS, Road Accident Fund, Prasa, Denel, Rand Water,
    Capitec, FirstRand, Sanlam, Vodacom, Pick n Pay, Sibanye, Impala Platinum, FlySafair, Currie Cup, Stormers,
    Banyana Banyana, AmaZulu, SA20, spaza, zama zamas]
'ZM':
  names: [Zambia, Northern Rhodesia]
  demonyms: [Zambian, Zambians]
  capital: [Lusaka]
  cities: [Ndola, Kitwe, Kabwe, Chingola]
  regions: [Copperbelt]
  hints: [Zesco, Chipolopolo, UPND, Mopani Copper, Konkola]
'ZW':
  names: [Zimbabwe, Rhodesia]
  demonyms: [Zimbabwean, Zimbabweans, Rhodesian]
  capital: [Harare]
  cities: [Bulawayo, Mutare, Gweru, Masvingo, Chitungwiza, Hwange]
  regions: [Matabeleland, Mashonaland, Manicaland]
  institutions: [Zanu-PF, Chikurubi, Mana Pools]
  hints: [Zesa, Gukurahundi, Citizens Coalition for Change, Zimplats, EcoCash]
