# Seed terms for Antarctica. A country's first name is its display name.
'AQ':
  names: [Antarctica]
  demonyms: [Antarctic]
  cities: [McMurdo, Rothera]
  regions: [South Pole, Ross Ice Shelf, Antarctic Peninsula]
'BV':
  names: [Bouvet Island]
'GS':
  names: [South Georgia and the South Sandwich Islands, South Georgia, South Sandwich Islands]
  capital: [King Edward Point]
  cities: [Grytviken]
'HM':
  names: [Heard Island and McDonald Islands, Heard Island, McDonald Islands]
'TF':
  names: [French Southern Territories, French Southern and Antarctic Lands]
  capital: [Port-aux-Français]
  regions: [Kerguelen, Crozet Islands]
