# Seed terms for Oceania. A country's first name is its display name.
'AS':
  names: [American Samoa]
  demonyms: [American Samoan, American Samoans]
  capital: [Pago Pago]
  regions: [Tutuila]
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
    Tennant Creek, Traralgon, Warrnambool, Wodonga]
  regions: [New South Wales, NSW, Victoria, Queensland, Qld, Western Australia, South Australia, Tasmania,
    Northern Territory, Australian Capital Territory, WA, NT, Pilbara, Kimberley, Gippsland, Riverina,
    Illawarra, Hunter Valley, Arnhem Land, Cape York, Torres Strait, Murray-Darling, Great Barrier Reef]
  institutions: [RBA, ASX, ASIO, ACCC, CSIRO, Centrelink, NDIS, AFL, NRL, Qantas, Uluru, Kakadu, Labor Party,
    ALP, ATO, APRA, Austrac, ICAC, ACTU, Telstra, Anzac Day]
'CC':
  names: [Cocos (Keeling) Islands, Cocos Islands, Keeling Islands]
'CK':
  names: [Cook Islands]
  demonyms: [Cook Islander, Cook Islanders]
  capital: [Avarua]
  regions: [Rarotonga, Aitutaki]
'CX':
  names: [Christmas Island]
  capital: [Flying Fish Cove]
'FJ':
  names: [Fiji]
  demonyms: [Fijian, Fijians]
  capital: [Suva]
  cities: [Nadi, Lautoka]
  regions: [Viti Levu, Vanua Levu]
'FM':
  names: [Micronesia, Federated States of Micronesia]
  demonyms: [Micronesian, Micronesians]
  capital: [Palikir]
  regions: [Pohnpei, Chuuk, Kosrae]
'GU':
  names: [Guam]
  demonyms: [Guamanian, Guamanians]
  capital: [Hagåtña]
  cities: [Dededo]
'KI':
  names: [Kiribati, Gilbert Islands]
  demonyms: [I-Kiribati]
  capital: [Tarawa]
  regions: [Kiritimati]
'MH':
  names: [Marshall Islands]
  demonyms: [Marshallese]
  capital: [Majuro]
  regions: [Kwajalein, Bikini Atoll, Enewetak]
'MP':
  names: [Northern Mariana Islands, Northern Marianas]
  capital: [Saipan]
  regions: [Tinian]
'NC':
  names: [New Caledonia]
  demonyms: [New Caledonian, New Caledonians, Kanak, Kanaks]
  capital: [Nouméa]
  regions: [Loyalty Islands]
'NF':
  names: [Norfolk Island]
  demonyms: [Norfolk Islanders]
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
  institutions: [RBNZ, NZX, Waitangi, All Blacks]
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
'PN':
  names: [Pitcairn Islands, Pitcairn]
  demonyms: [Pitcairn Islanders]
  capital: [Adamstown]
'PW':
  names: [Palau]
  demonyms: [Palauan, Palauans]
  capital: [Ngerulmud]
  cities: [Koror]
  regions: [Peleliu]
'SB':
  names: [Solomon Islands, Solomons]
  demonyms: [Solomon Islander, Solomon Islanders]
  capital: [Honiara]
  regions: [Guadalcanal, Malaita]
'TK':
  names: [Tokelau]
  demonyms: [Tokelauan, Tokelauans]
'TO':
  names: [Tonga]
  demonyms: [Tongan, Tongans]
  capital: [Nuku'alofa]
  regions: [Tongatapu, Vava'u]
'TV':
  names: [Tuvalu]
  demonyms: [Tuvaluan, Tuvaluans]
  capital: [Funafuti]
'UM':
  names: [United States Minor Outlying Islands]
  regions: [Wake Island, Midway Atoll, Johnston Atoll, Palmyra Atoll]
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
