# Seed terms for the Americas. A country's first name is its display name.
'AG':
  names: [Antigua and Barbuda, Antigua, Barbuda]
  demonyms: [Antiguan, Antiguans]
  capital: [St. John's]
'AI':
  names: [Anguilla]
  demonyms: [Anguillan, Anguillans]
'AR':
  names: [Argentina]
  demonyms: [Argentine, Argentines, Argentinian, Argentinians, Argentinean]
  capital: [Buenos Aires]
  cities: [Córdoba, Rosario, Mendoza, La Plata, Mar del Plata, Tucumán, Salta, Bahía Blanca, Ushuaia,
    Bariloche]
  regions: [Patagonia, Jujuy, Neuquén, Chubut, Entre Ríos, Tierra del Fuego, Vaca Muerta]
  institutions: [Casa Rosada, Peronist, Peronists, YPF]
'AW':
  names: [Aruba]
  demonyms: [Aruban, Arubans]
  capital: [Oranjestad]
'BB':
  names: [Barbados]
  demonyms: [Barbadian, Barbadians, Bajan]
  capital: [Bridgetown]
'BL':
  names: [Saint Barthélemy, St Barts, St Barths]
  capital: [Gustavia]
'BM':
  names: [Bermuda]
  demonyms: [Bermudian, Bermudians]
'BO':
  names: [Bolivia]
  demonyms: [Bolivian, Bolivians]
  capital: [La Paz, Sucre]
  cities: [Cochabamba, El Alto, Santa Cruz de la Sierra, Oruro, Potosí, Uyuni]
  regions: [Chapare]
  institutions: [Comibol]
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
  institutions: [Planalto, Itamaraty, Petrobras, Copacabana, Maracanã, cruzado, cruzeiro]
'BS':
  names: [Bahamas]
  demonyms: [Bahamian, Bahamians]
  capital: [Nassau]
  regions: [Grand Bahama, Abaco, Exuma]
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
    Whitehorse, Yellowknife, Iqaluit, Lethbridge, Red Deer, Fort McMurray, Sherbrooke, Banff, Etobicoke]
  regions: [Ontario, Québec, British Columbia, B.C., Alberta, Manitoba, Saskatchewan, Nova Scotia,
    New Brunswick, Newfoundland, Newfoundland and Labrador, Labrador, Prince Edward Island, P.E.I., Yukon,
    Nunavut, Northwest Territories, N.W.T., N.S., N.B., N.L., Sask, Vancouver Island, Cape Breton, Okanagan,
    Maritimes]
  institutions: [Parliament Hill, RCMP, Mounties, Rideau Hall, Bloc Québécois, NDP, CSIS, TSX, loonie,
    Bank of Canada, Bay Street, First Nations]
'CL':
  names: [Chile]
  demonyms: [Chilean, Chileans]
  capital: [Santiago]
  cities: [Valparaíso, Concepción, Antofagasta, Viña del Mar, Iquique, Temuco, Punta Arenas, Arica]
  regions: [Atacama, Araucanía, Patagonia, Easter Island, Rapa Nui, Biobío]
  institutions: [La Moneda, Codelco]
'CO':
  names: [Colombia]
  demonyms: [Colombian, Colombians]
  capital: [Bogotá]
  cities: [Medellín, Cali, Barranquilla, Cartagena, Cúcuta, Bucaramanga, Santa Marta, Buenaventura]
  regions: [Antioquia, Cauca, Chocó, Nariño, Catatumbo, Arauca, Putumayo, La Guajira, Caquetá]
  institutions: [Ecopetrol]
'CR':
  names: [Costa Rica]
  demonyms: [Costa Rican, Costa Ricans]
  capital: [San José]
  cities: [Alajuela, Puntarenas]
  regions: [Guanacaste]
'CU':
  names: [Cuba]
  demonyms: [Cuban, Cubans]
  capital: [Havana]
  cities: [Santiago de Cuba, Camagüey, Holguín, Matanzas, Guantánamo, Varadero, Cienfuegos]
  regions: [Pinar del Río]
'CW':
  names: [Curaçao, Netherlands Antilles]
  demonyms: [Curaçaoan]
  capital: [Willemstad]
'DM':
  names: [Dominica]
  capital: [Roseau]
'DO':
  names: [Dominican Republic]
  demonyms: [Dominican, Dominicans]
  capital: [Santo Domingo]
  cities: [Punta Cana, Puerto Plata, Santiago de los Caballeros]
'EC':
  names: [Ecuador]
  demonyms: [Ecuadorian, Ecuadorians, Ecuadorean, Ecuadoreans, Ecuadoran]
  capital: [Quito]
  cities: [Guayaquil, Cuenca, Esmeraldas, Manta]
  regions: [Galápagos, Guayas, Yasuní]
  institutions: [Petroecuador]
'FK':
  names: [Falkland Islands, Falklands, Malvinas]
  demonyms: [Falkland Islanders]
  capital: [Port Stanley]
'GD':
  names: [Grenada]
  demonyms: [Grenadian, Grenadians]
  regions: [Carriacou]
'GF':
  names: [French Guiana]
  demonyms: [Guianese]
  capital: [Cayenne]
  cities: [Kourou]
'GL':
  names: [Greenland]
  demonyms: [Greenlandic, Greenlander, Greenlanders]
  capital: [Nuuk]
  cities: [Ilulissat, Sisimiut, Pituffik]
'GP':
  names: [Guadeloupe]
  demonyms: [Guadeloupean]
  capital: [Basse-Terre]
  cities: [Pointe-à-Pitre]
'GT':
  names: [Guatemala]
  demonyms: [Guatemalan, Guatemalans]
  capital: [Guatemala City]
  cities: [Quetzaltenango, Antigua Guatemala]
  regions: [Petén]
'GY':
  names: [Guyana, British Guiana]
  demonyms: [Guyanese]
  capital: [Georgetown]
  regions: [Essequibo, Berbice]
'HN':
  names: [Honduras]
  demonyms: [Honduran, Hondurans]
  capital: [Tegucigalpa]
  cities: [San Pedro Sula, La Ceiba]
  regions: [Roatán]
'HT':
  names: [Haiti]
  demonyms: [Haitian, Haitians]
  capital: [Port-au-Prince]
  cities: [Cap-Haïtien, Gonaïves, Les Cayes, Jacmel, Pétion-Ville, Cité Soleil]
  regions: [Artibonite]
'JM':
  names: [Jamaica]
  demonyms: [Jamaican, Jamaicans]
  capital: [Kingston]
  cities: [Montego Bay, Spanish Town, Ocho Rios, Negril]
'KN':
  names: [Saint Kitts and Nevis, St Kitts and Nevis, St Kitts, Saint Kitts, Nevis]
  demonyms: [Kittitian, Nevisian]
  capital: [Basseterre]
'KY':
  names: [Cayman Islands, Caymans, Cayman]
  demonyms: [Caymanian, Caymanians]
  regions: [Grand Cayman]
'LC':
  names: [Saint Lucia, St Lucia]
  demonyms: [Saint Lucian, St Lucian]
  capital: [Castries]
'MF':
  names: [Saint Martin, St Martin]
  capital: [Marigot]
'MQ':
  names: [Martinique]
  demonyms: [Martinican, Martiniquais]
  capital: [Fort-de-France]
'MS':
  names: [Montserrat]
  demonyms: [Montserratian]
  capital: [Brades]
'MX':
  names: [Mexico]
  demonyms: [Mexican, Mexicans]
  capital: [Mexico City]
  cities: [Guadalajara, Monterrey, Tijuana, Puebla, Ciudad Juárez, Cancún, Acapulco, Culiacán, Matamoros,
    Reynosa, Nuevo Laredo, Mexicali, Tapachula, Toluca, Morelia, Hermosillo, Mazatlán, Tulum, Puerto Vallarta]
  regions: [Sinaloa, Jalisco, Michoacán, Chiapas, Oaxaca, Guerrero, Veracruz, Sonora, Chihuahua, Tamaulipas,
    Guanajuato, Zacatecas, Yucatán, Quintana Roo, Baja California, Nuevo León, Coahuila, Querétaro, Morelos,
    Campeche, Colima, Nayarit, San Luis Potosí]
  institutions: [Pemex, Banxico, Zócalo]
'NI':
  names: [Nicaragua]
  demonyms: [Nicaraguan, Nicaraguans]
  capital: [Managua]
  cities: [Masaya, Matagalpa, Bluefields]
  institutions: [Sandinista, Sandinistas]
'PA':
  names: [Panama]
  demonyms: [Panamanian, Panamanians]
  capital: [Panama City]
  cities: [Colón]
  regions: [Darién, Bocas del Toro, Chiriquí]
  institutions: [Panama Canal]
'PE':
  names: [Peru]
  demonyms: [Peruvian, Peruvians]
  capital: [Lima]
  cities: [Cusco, Cuzco, Arequipa, Callao, Trujillo, Iquitos, Chiclayo, Piura, Puno, Ayacucho]
  regions: [Cajamarca, Madre de Dios]
  institutions: [Machu Picchu]
'PM':
  names: [Saint Pierre and Miquelon, St Pierre and Miquelon, Miquelon]
'PR':
  names: [Puerto Rico]
  demonyms: [Puerto Rican, Puerto Ricans]
  capital: [San Juan]
  cities: [Bayamón, Mayagüez]
  regions: [Vieques]
'PY':
  names: [Paraguay]
  demonyms: [Paraguayan, Paraguayans]
  capital: [Asunción]
  cities: [Ciudad del Este, Encarnación]
'SR':
  names: [Suriname, Surinam]
  demonyms: [Surinamese]
  capital: [Paramaribo]
'SV':
  names: [El Salvador]
  demonyms: [Salvadoran, Salvadorans, Salvadorean, Salvadorian]
  capital: [San Salvador]
  cities: [Soyapango]
'SX':
  names: [Sint Maarten, St Maarten]
  capital: [Philipsburg]
'TC':
  names: [Turks and Caicos Islands, Turks and Caicos]
  capital: [Cockburn Town]
  regions: [Providenciales, Grand Turk]
'TT':
  names: [Trinidad and Tobago, Trinidad, Tobago]
  demonyms: [Trinidadian, Trinidadians, Tobagonian]
  capital: [Port of Spain]
  cities: [Chaguanas]
'US':
  names: [United States, United States of America, US, U.S., USA, U.S.A., America]
  demonyms: [American, Americans, Californian, Californians, Texan, Texans, New Yorkers, Floridians, Hawaiian,
    Alaskan]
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
    Rockford, Santa Clara, Scranton, South Bend, Tempe, Tuscaloosa, Winston-Salem, Yonkers, Youngstown]
  regions: [Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Georgia,
    Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts,
    Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey,
    New Mexico, New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Rhode Island,
    South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington State, West Virginia,
    Wisconsin, Wyoming, District of Columbia, D.C., Calif, Fla, N.Y., N.J., N.C., New England, Midwest,
    Appalachia, Carolinas, Silicon Valley, Bay Area, Long Island, Cape Cod, Maui, Oahu, Orange County,
    Miami-Dade, Pacific Northwest, Lake Tahoe]
  institutions: [White House, Oval Office, Pentagon, Capitol Hill, Capitol, Congress, Senate,
    House of Representatives, State Department, Justice Department, Department of Justice, DOJ,
    Homeland Security, Federal Reserve, Fed, Wall Street, NYSE, Nasdaq, FBI, CIA, NASA, FDA, CDC, FAA, FCC,
    FTC, FDIC, FEMA, IRS, EPA, USDA, NTSB, TSA, DEA, NYPD, LAPD, Secret Service, National Weather Service,
    Medicaid, Republican Party, Republicans, Republican, Democrats, GOP, NFL, NBA, MLB, NCAA, Super Bowl,
    Harvard, Yale, Stanford, Smithsonian, Yellowstone, Yosemite, Grand Canyon, Times Square,
    Statue of Liberty, Camp David, Cape Canaveral, Capitol Police, National Guard, Border Patrol, DHS, ATF,
    HHS, NOAA, USPS, ACLU, NAACP, NRA, Social Security, WNBA, Nascar, Ivy League, Alcatraz]
'UY':
  names: [Uruguay]
  demonyms: [Uruguayan, Uruguayans]
  capital: [Montevideo]
  cities: [Punta del Este, Paysandú]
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
  institutions: [Miraflores Palace, PDVSA]
'VG':
  names: [British Virgin Islands, BVI, Virgin Islands]
  capital: [Road Town]
  regions: [Tortola]
'VI':
  names: [US Virgin Islands, U.S. Virgin Islands, United States Virgin Islands, Virgin Islands]
  capital: [Charlotte Amalie]
  regions: [St Croix]
