# Seeds that are also common words, personal names or names in several countries.
ambiguous: [Adelaide, Allier, Amérique, Ardennes, Arsenal, Assemblée nationale, Aube, Aude, Austin, Beni,
  Bergen, Berne, Bleus, Bruxelles, Cachemire, Cambridge, Canton, Capitole, Cayenne, Colombo,
  Conseil constitutionnel, Córdoba, Corée, coréen, Cour des comptes, Creuse, dominicain, Dominique,
  Douglas, Ecolo, Florence, Fribourg, Gao, Gênes, Genève, George Town, Georgetown, Géorgie, Grenade,
  Hamilton, Hollande, Hollywood, Jamestown, Java, Jersey, Jura, Kingston, La Haye, Laval, Le Cap, Lévis,
  Lot, Lourdes, Maine, Malé, Malouines, Manche, Maurice, Mendoza, Meuse, Moroni, Nancy, NASA, Nassau,
  Orlando, Oxford, Pau, Pays basque, Phoenix, Praia, Rabat, Réunion, Rio, Rosario, Roseau, Saïda,
  Saint-Denis, Saint George's, Saint John's, Saint-Martin, Saint-Pierre, Sainte-Hélène, Salvador,
  San José, San Juan, Santiago, Sion, Sofia, Somme, Sucre, Suez, The Valley, Tigré, Tours, Valence,
  Vannes, Victoria, Vienne, Virginie, Yaren]

# Words and phrases that hold or equal a form of a seed but place nothing.
not_places: [accord de Paris, accords d'Oslo, accords de Minsk, Agence France-Presse, auberge espagnole,
  berger allemand, calendes grecques, casse-tête chinois, choux de Bruxelles, clé anglaise, cochon d'Inde,
  convention de Genève, conventions de Genève, couteau suisse, crème anglaise, Denzel Washington,
  détroit d'Ormuz, douche écossaise, eau de Cologne, en allemand, en anglais, en espagnol, en français,
  été indien, file indienne, filer à l'anglaise, football américain, France 2, France 24, France 3,
  France 5, France Bleu, France Culture, France Info, France Inter, France Télévisions, François Hollande,
  golfe d'Aden, golfe d'Oman, golfe de Guinée, golfe du Mexique, grippe espagnole, Indiana Jones,
  langue anglaise, langue française, Le Parisien, mer de Chine, mer du Japon, montagnes russes,
  New York Times, Nouvelle-Guinée, océan Indien, ombre chinoise, Ouest-France, Paris-Dakar, Paris Hilton,
  Paris Match, Paris sportifs, poupée russe, protocole de Kyoto, Radio-Canada, Radio France, Rallye Dakar,
  roulette russe, syndrome de Stockholm, tête de Turc, Thierry Breton, traité de Rome, VAR, Vendée Globe,
  Wall Street Journal, Washington Post]

# Continents, world regions and the world: news placed there has no one country.
world: [africain, Afrique, Amérique centrale, Amérique du Nord, Amérique du Sud, Amérique latine,
  Amériques, Arctique, asiatique, Asie, Balkans, Caraïbes, Europe, européen, Indo-Pacifique,
  latino-américain, Maghreb, Méditerranée, monde, mondial, mondiaux, Moyen-Orient, nord-américain,
  Occident, Océanie, ouest-africain, planète, Proche-Orient, Sahel, sud-américain, UE, Union européenne,
  Vieux Continent, Vingt-Sept, zone euro]

# Words which show that a leader's name is the common word.
other_senses:
  Poutine: [cheddar, fromage, frites, sauce]
