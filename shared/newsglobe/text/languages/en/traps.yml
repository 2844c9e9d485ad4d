# Seed terms that are also common words, personal names or names used in many countries: weak evidence alone.
ambiguous: [Aboriginal, Afar, Akita, Alexandria, America, Antarctic, Aragon, Ashanti, ATO, Austin, B.C., Bata,
  Bath, Bedford, Bengal, Beni, Bergen, Berkeley, Berkshire, Bethlehem, Bharat, Blue House, Bohemia, Bolton,
  Boulder, Bradford, Braga, Brit, Brittany, Broome, Buffalo, Burgundy, Cali, Capitol, Capri, Carlisle,
  Carthage, Castile, Cayenne, Cayman, Central African, Chad, Charlotte, Chester, Chihuahua, Cologne, Columbus,
  Colón, Concepción, Congress, Conservative Party, Constantine, Cork, Cornish, CSU, Cuenca, Dane, Darién,
  Darwin, Democrats, Department of Justice, Derby, Devon, Dominican, Dudley, Durham, Edo, Encarnación,
  English, Ennis, EPA, Everest, Evin, Falmouth, Fargo, Faro, Fed, Fez, Fife, First Nations, Flanders,
  Florence, Foreign Office, Formosa, Free State, Galle, Ganga, Gao, Garda, Georgetown, Georgia, Georgian,
  Gladstone, Great Wall, Guerrero, Guinea, Hackney, Hamilton, Hesse, Holland, Hollywood, Home Office,
  House of Commons, House of Representatives, Hull, Imo, Isan, Java, Jericho, Jersey, Jordan, Jos,
  Justice Department, Kandy, Kent, Keren, Kimberley, Kingston, Kiwi, Kos, Labor Party, Labour, Labrador, Lao,
  Larissa, Laval, Liberal Democrats, Lima, Mackay, Madison, Manta, Mecca, Medina, Mendoza,
  Metropolitan Police, Milan, Ministry of Defence, Minna, MoD, Monaghan, Montgomery, Montserrat, Moray,
  Moroni, MSP, Munster, Muscat, Nadi, Napier, Nara, Nassau, Natal, National Guard, Nazareth, Neapolitan,
  Nevis, Newport, Ngozi, Nice, Norfolk, NT, Occupied Territories, Orlando, Osh, Pak, Papua, Paro, Patagonia,
  Pemba, Petra, Phoenix, PNG, Poles, Polish, Praia, Premier League, Preston, Providence, RBI, Reading, Regina,
  Reno, Republican, Republicans, Rhodes, Richmond, Rio, Rosario, Réunion, Saint Martin, Saint Vincent, Samara,
  San Juan, Santa Clara, Santiago, Santos, Savannah, Scarborough, Scot, Secret Service, Senate, Siena, Slough,
  Social Security, Sofia, Somerset, SPD, Split, St Helena, St Martin, St Vincent, sterling, Stirling, Sucre,
  Surat, Sussex, Swede, Tamale, Tema, Tempe, Thane, Tory, Trenton, Trujillo, Turkey, Tyre, Venetian, Victoria,
  Victorian, Victorians, WA, Winchester, yen, Yola, York, yuan, Zulu, Korea, Korean, Koreans, BBC, ITV,
  Channel 4, No 10, Number 10, Brexit, FCA, CMA, Environment Agency, GMB, CBI, Unison, Post Office,
  John Lewis, LSE, West End, Barbican, Chelsea, ICE, NSA, Medicare, Democrat, Democratic Party, Broadway, NHL,
  Dow Jones, Wallabies, One Nation, Collingwood, Bondi, Prado, K-pop, Hyundai, Huawei, Volkswagen, Renault,
  Siemens, UBS, IIT, OPP, CFL, MIT, Princeton, Hezbollah, Education Department, Agriculture Department,
  Interior Department, Energy Department, Ascot, ADF, SCG, AEC, Clippers, Padres, Tamworth, Maitland, Redfern,
  Esperance, St Kilda, Saint John, Barrie, Markham, Whistler, Niagara Falls, Queen's Park, Ashford, Barnet,
  Braintree, Chatham, Camberwell, Epping, Epsom, Hatfield, Kendal, Newbury, Poole, Stafford, Stroud, Trafford,
  St Andrews, St Ives, Hyde Park, Electoral Commission, Santa Ana, Santa Rosa, Irvine, Compton, Bismarck,
  Toledo, McAllen, Sierra Nevada, Gulf Coast, National Archives, Forest Service, Constitutional Council, Uman,
  Nasa, USC, Central Park, Top End, Humber, Sarnia, Moree, Gillingham, Horsham, Grantham]

# Phrases that hold a seed term but do not place a story in its country.
not_places: [ABOUT US, Agence France-Presse, America's Cup, American Express, Australian Financial Review,
  Bangkok Post, Bay of Bengal, Bengal tiger, Berkshire Hathaway, Bermuda shorts, Bermuda Triangle, bone china,
  Boston Globe, Brazil nut, Brazil nuts, Brussels sprout, Brussels sprouts, Captain America,
  Central Americans, Chicago Tribune, Chinese whispers, Christian Democrats, cold turkey, Congo Basin,
  Congo River, CONTACT US, Copa America, Danish pastry, Dutch auction, Dutch courage, Dutch elm disease,
  Dutch oven, East China Sea, English Channel, English language, English-speaking, FOLLOW US, French bulldog,
  French bulldogs, French doors, French fries, French horn, French kiss, French press, French toast,
  French-language, French-speaking, Geneva Convention, Geneva Conventions, German measles, German shepherd,
  German shepherds, German-speaking, Great Dane, Greek yoghurt, Greek yogurt, guinea fowl, guinea pig,
  guinea pigs, guinea worm, Gulf of Aden, Gulf of Finland, Gulf of Guinea, Gulf of Mexico, Gulf of Oman,
  Gulf of Thailand, Havana syndrome, HELP US, Indian Ocean, Indian summer, Inter-American,
  International Labour Organisation, International Labour Organization, Irish Independent, Irish Sea,
  Irish Times, Jakarta Post, Japan Times, Japanese encephalitis, Japanese knotweed, Jerusalem Post, JOIN US,
  Jordan River, Jordan Valley, Kentucky Fried Chicken, Korea Herald, Kyiv Independent, Kyoto Protocol,
  Labrador retriever, Lake Chad, Lake Victoria, Latin Americans, LET US, Lisbon Treaty, London Club,
  Los Angeles Times, Maastricht Treaty, Mexican standoff, Mexican wave, Miami Herald, Mobile World Congress,
  Montreal Protocol, Moscow Times, New Guinea, New York Magazine, New York Post, New York Times, New Yorker,
  Niger River, North Americans, Organisation of American States, Organization of American States,
  Oslo Accords, Pan American, Panama hat, Paris Accord, Paris Agreement, Paris climate, Paris Club,
  Philippine Sea, Portuguese-speaking, Republican Guard, River Jordan, Rome Statute, Russian doll,
  Russian dolls, Russian roulette, Russian-speaking, Sea of Japan, Social Democrats, South Americans,
  South China Morning Post, South China Sea, Spanish flu, Spanish-language, Spanish-speaking,
  Stockholm syndrome, Swiss Army knife, Swiss cheese, Swiss roll, Sydney Morning Herald, TELL US,
  Texas Instruments, Times of India, Times of Israel, Toronto Star, Turkish bath, Turkish delight, USA Today,
  Victoria Falls, Vienna Convention, Voice of America, Wall Street Journal, Warsaw Pact, Washington Post,
  West Indian, West Indians, West Texas Intermediate, Yorkshire pudding, Yorkshire terrier, Global Times,
  ICE CREAM, Vietnam veteran, Vietnam veterans, Mexican restaurant, Chinese restaurant, Indian restaurant,
  Italian restaurant, Thai restaurant, Chinese takeaway, Indian takeaway, American football, Canada goose,
  Canada geese, Irish setter, Australian shepherd, Belgian malinois, American bully, Maine coon,
  Burmese python, Siberian husky, Afghan hound, New York Times Magazine, Washington Examiner,
  Washington Times, Washington Free Beacon, New York Daily News, Boston Dynamics, Boston Consulting Group,
  Oxford Economics, Cambridge Analytica, Oxford English Dictionary, Rio Tinto, Rio Grande]

# Continents, world regions and the world: news that is placed there has no one country.
world: [Africa, African, Africans, Arctic, Asia, Asian, Asia-Pacific, Balkans, Caribbean, Europe, European,
  Europeans, European Union, EU, eurozone, global, Middle East, Sahel, Scandinavia, worldwide, Latin America,
  Latin American, Central America, Central American, South America, South American, North America,
  North American, Nordic, Baltics, Mideast, Asean, euro zone, Southeast Asia, West Africa, East Africa,
  Horn of Africa, world leaders, world markets, world stocks, world shares, world economy, world trade,
  around the world]

# An ambiguous seed is no place if the item has one of these words, unless "in" or another seed confirms it.
other_senses:
  Turkey: [Thanksgiving, Christmas, roast, roasted, recipe, recipes, stuffing, gravy, dinner, sandwich, sandwiches,
    burger, burgers, leftover, leftovers, cranberry, breast, bacon, oven, hunting, hunter, hunters, trot]
  Jordan: [NBA, Nike, sneaker, sneakers, Bulls, quarterback]
  Chad: [actor, singer, drummer, quarterback, sheriff]
  Guinea: [pig, pigs, fowl]
  Jersey: [shirt, shirts, cotton, signed, cow, cows, Shore]
  Polish: [nail, nails, shoe, shoes, furniture, wax, manicure]
  Java: [Python, JavaScript, programming, developers, coffee]
  Swede: [carrot, carrots, parsnip, turnip, mash, recipe]
  Kiwi: [fruit, smoothie, recipe]
  Cologne: [perfume, fragrance, scent, aftershave]
  Chihuahua: [dog, dogs, puppy, pet]
  Labrador: [dog, dogs, puppy, pet]
