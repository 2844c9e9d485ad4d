# Seed terms for Africa. A country's first name is its display name.
'AO':
  names: [Angola]
  demonyms: [Angolan, Angolans]
  capital: [Luanda]
  cities: [Huambo, Lobito, Benguela, Lubango]
  regions: [Cabinda]
  institutions: [MPLA, Sonangol]
'BF':
  names: [Burkina Faso, Burkina, Upper Volta]
  demonyms: [Burkinabè]
  capital: [Ouagadougou]
  cities: [Bobo-Dioulasso, Koudougou, Ouahigouya, Djibo]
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
'BW':
  names: [Botswana, Bechuanaland]
  demonyms: [Botswanan, Botswanans, Batswana, Motswana]
  capital: [Gaborone]
  cities: [Francistown, Maun]
  regions: [Okavango]
'CD':
  names: [Democratic Republic of the Congo, Democratic Republic of Congo, DR Congo, DRC, DRCongo,
    Congo-Kinshasa, Congo, Zaire, Belgian Congo]
  demonyms: [Congolese, Zairean, Zaireans, Zairian]
  capital: [Kinshasa]
  cities: [Lubumbashi, Goma, Bukavu, Kisangani, Mbuji-Mayi, Kananga, Kolwezi, Bunia, Beni, Butembo, Uvira,
    Matadi, Mbandaka]
  regions: [Kivu, North Kivu, South Kivu, Katanga, Shaba, Ituri, Kasai, Equateur, Virunga]
  institutions: [Gécamines]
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
'CI':
  names: [Côte d'Ivoire, Ivory Coast]
  demonyms: [Ivorian, Ivorians, Ivorien]
  capital: [Yamoussoukro]
  cities: [Abidjan, Bouaké, Korhogo, Daloa]
'CM':
  names: [Cameroon, Cameroun]
  demonyms: [Cameroonian, Cameroonians]
  capital: [Yaoundé]
  cities: [Douala, Bamenda, Garoua, Maroua, Buea, Bafoussam]
'CV':
  names: [Cape Verde, Cabo Verde]
  demonyms: [Cape Verdean, Cape Verdeans]
  capital: [Praia]
  cities: [Mindelo]
'DJ':
  names: [Djibouti]
  demonyms: [Djiboutian, Djiboutians]
  capital: [Djibouti City]
  cities: [Tadjoura, Obock]
'DZ':
  names: [Algeria]
  demonyms: [Algerian, Algerians]
  capital: [Algiers]
  cities: [Oran, Constantine, Annaba, Blida, Sétif, Tlemcen, Tizi Ouzou, Tindouf, Tamanrasset, Béjaïa]
  regions: [Kabylie]
  institutions: [Sonatrach]
'EG':
  names: [Egypt, United Arab Republic]
  demonyms: [Egyptian, Egyptians]
  capital: [Cairo]
  cities: [Alexandria, Giza, Luxor, Aswan, Port Said, Suez, Ismailia, Sharm el-Sheikh, Hurghada, El Arish,
    Mansoura, Asyut, Minya]
  regions: [Sinai, Nile Delta]
  institutions: [Suez Canal, Al-Azhar, Tahrir Square, Valley of the Kings]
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
'ET':
  names: [Ethiopia, Abyssinia]
  demonyms: [Ethiopian, Ethiopians, Tigrayan, Tigrayans, Oromo]
  capital: [Addis Ababa]
  cities: [Dire Dawa, Mekelle, Gondar, Bahir Dar, Hawassa, Lalibela, Axum]
  regions: [Tigray, Amhara, Oromia, Ogaden, Afar, Gambella]
'GA':
  names: [Gabon]
  demonyms: [Gabonese]
  capital: [Libreville]
  cities: [Port-Gentil, Franceville]
'GH':
  names: [Ghana]
  demonyms: [Ghanaian, Ghanaians]
  capital: [Accra]
  cities: [Kumasi, Tamale, Takoradi, Tema, Cape Coast]
  regions: [Ashanti]
  institutions: [Cocobod]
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
'GQ':
  names: [Equatorial Guinea]
  demonyms: [Equatoguinean, Equatorial Guinean]
  capital: [Malabo]
  cities: [Bata]
  regions: [Bioko, Annobón]
'GW':
  names: [Guinea-Bissau]
  demonyms: [Bissau-Guinean]
  capital: [Bissau]
  cities: [Bafatá]
  regions: [Bijagós]
'IO':
  names: [British Indian Ocean Territory, Chagos Islands, Chagos]
  demonyms: [Chagossian, Chagossians]
  capital: [Diego Garcia]
'KE':
  names: [Kenya]
  demonyms: [Kenyan, Kenyans, Kikuyu]
  capital: [Nairobi]
  cities: [Mombasa, Kisumu, Nakuru, Eldoret, Malindi, Garissa, Lamu, Nanyuki, Naivasha, Thika, Machakos,
    Nyeri, Kakamega, Kisii, Kericho, Dadaab, Kakuma]
  regions: [Turkana, Kilifi, Kiambu, Laikipia, Mandera, Kwale, Samburu, Maasai Mara, Masai Mara, Kibera]
'KM':
  names: [Comoros, Comoro Islands]
  demonyms: [Comorian, Comorians, Comoran]
  capital: [Moroni]
  regions: [Anjouan, Grande Comore]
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
'LY':
  names: [Libya]
  demonyms: [Libyan, Libyans]
  capital: [Tripoli]
  cities: [Benghazi, Misrata, Sirte, Tobruk, Derna, Sabha, Zawiya]
  regions: [Cyrenaica, Tripolitania, Fezzan]
'MA':
  names: [Morocco]
  demonyms: [Moroccan, Moroccans]
  capital: [Rabat]
  cities: [Casablanca, Marrakech, Marrakesh, Fez, Fes, Tangier, Tangiers, Agadir, Meknes, Oujda, Tetouan,
    Nador, Essaouira]
  regions: [High Atlas]
'MG':
  names: [Madagascar]
  demonyms: [Malagasy, Madagascan, Madagascans]
  capital: [Antananarivo]
  cities: [Toamasina, Mahajanga, Toliara, Antsirabe]
'ML':
  names: [Mali]
  demonyms: [Malian, Malians]
  capital: [Bamako]
  cities: [Timbuktu, Gao, Mopti, Kidal, Sikasso, Ségou, Kayes]
'MR':
  names: [Mauritania]
  demonyms: [Mauritanian, Mauritanians]
  capital: [Nouakchott]
  cities: [Nouadhibou]
'MU':
  names: [Mauritius]
  demonyms: [Mauritian, Mauritians]
  capital: [Port Louis]
  cities: [Curepipe]
'MW':
  names: [Malawi, Nyasaland]
  demonyms: [Malawian, Malawians]
  capital: [Lilongwe]
  cities: [Blantyre, Mzuzu, Zomba]
'MZ':
  names: [Mozambique]
  demonyms: [Mozambican, Mozambicans]
  capital: [Maputo]
  cities: [Beira, Nampula, Pemba, Matola, Quelimane, Tete]
  regions: [Cabo Delgado, Zambezia, Sofala]
  institutions: [Frelimo, Renamo]
'NA':
  names: [Namibia, South West Africa]
  demonyms: [Namibian, Namibians]
  capital: [Windhoek]
  cities: [Walvis Bay, Swakopmund, Lüderitz]
  regions: [Etosha, Caprivi]
  institutions: [Swapo]
'NE':
  names: [Niger]
  demonyms: [Nigerien, Nigeriens]
  capital: [Niamey]
  cities: [Agadez, Zinder, Maradi, Diffa, Tahoua]
  regions: [Tillabéri]
'NG':
  names: [Nigeria]
  demonyms: [Nigerian, Nigerians, Yoruba, Igbo]
  capital: [Abuja]
  cities: [Lagos, Kano, Ibadan, Port Harcourt, Benin City, Kaduna, Maiduguri, Enugu, Jos, Ilorin, Abeokuta,
    Onitsha, Owerri, Warri, Calabar, Uyo, Zaria, Akure, Osogbo, Asaba, Awka, Makurdi, Minna, Lokoja, Yola,
    Yenagoa, Umuahia, Ikeja, Lekki, Abakaliki, Ado-Ekiti, Lafia, Gusau]
  regions: [Abia, Adamawa, Akwa Ibom, Anambra, Bauchi, Bayelsa, Benue, Borno, Cross River, Delta State,
    Ebonyi, Edo, Ekiti, Gombe, Imo, Jigawa, Katsina, Kebbi, Kogi, Kwara, Nasarawa, Niger State, Ogun, Ondo,
    Osun, Oyo, Plateau State, Rivers State, Sokoto, Taraba, Yobe, Zamfara, Niger Delta, Biafra, Ogoniland]
  institutions: [Aso Rock, naira, INEC, EFCC, NNPC, Nollywood]
'RE':
  names: [Réunion, La Réunion, Réunion Island]
  demonyms: [Réunionese, Réunionnais]
  capital: [Saint-Denis de la Réunion]
'RW':
  names: [Rwanda]
  demonyms: [Rwandan, Rwandans, Rwandese]
  capital: [Kigali]
  cities: [Butare, Gisenyi, Musanze]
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
'SH':
  names: [Saint Helena, St Helena, Ascension Island, Tristan da Cunha]
  demonyms: [Saint Helenian]
'SL':
  names: [Sierra Leone]
  demonyms: [Sierra Leonean, Sierra Leoneans]
  capital: [Freetown]
  cities: [Kenema, Makeni]
'SN':
  names: [Senegal]
  demonyms: [Senegalese]
  capital: [Dakar]
  cities: [Touba, Thiès, Ziguinchor, Kaolack]
  regions: [Casamance]
'SO':
  names: [Somalia]
  demonyms: [Somali, Somalis, Somalian]
  capital: [Mogadishu]
  cities: [Hargeisa, Kismayo, Baidoa, Bosaso, Berbera, Garowe, Beledweyne]
  regions: [Somaliland, Puntland, Jubaland]
'SS':
  names: [South Sudan]
  demonyms: [South Sudanese]
  capital: [Juba]
  cities: [Malakal, Wau, Bentiu]
  regions: [Jonglei, Upper Nile, Equatoria, Unity State]
'ST':
  names: [São Tomé and Príncipe]
  demonyms: [Santomean, São Toméan]
  capital: [São Tomé]
'SZ':
  names: [Eswatini, Swaziland]
  demonyms: [Swazi, Swazis]
  capital: [Mbabane, Lobamba]
  cities: [Manzini]
'TD':
  names: [Chad]
  demonyms: [Chadian, Chadians]
  capital: [N'Djamena, Ndjamena]
  cities: [Moundou, Abéché, Faya-Largeau]
  regions: [Tibesti, Ouaddaï]
'TG':
  names: [Togo]
  demonyms: [Togolese]
  capital: [Lomé]
  cities: [Sokodé]
'TN':
  names: [Tunisia]
  demonyms: [Tunisian, Tunisians]
  capital: [Tunis]
  cities: [Sfax, Sousse, Bizerte, Kairouan, Gabès, Carthage]
  regions: [Djerba]
'TZ':
  names: [Tanzania, Tanganyika]
  demonyms: [Tanzanian, Tanzanians]
  capital: [Dodoma]
  cities: [Dar es Salaam, Arusha, Mwanza, Mbeya, Morogoro]
  regions: [Zanzibar, Serengeti, Kilimanjaro, Ngorongoro]
'UG':
  names: [Uganda]
  demonyms: [Ugandan, Ugandans]
  capital: [Kampala]
  cities: [Entebbe, Gulu, Jinja, Mbarara, Mbale, Kasese]
  regions: [Karamoja, Buganda]
'YT':
  names: [Mayotte]
  demonyms: [Mahoran, Mahorais]
  capital: [Mamoudzou]
'ZA':
  names: [South Africa]
  demonyms: [South African, South Africans, Afrikaner, Afrikaners, Zulu, Xhosa]
  capital: [Pretoria, Cape Town, Bloemfontein]
  cities: [Johannesburg, Joburg, Durban, Soweto, Port Elizabeth, Gqeberha, Tshwane, Ekurhuleni, eThekwini,
    Pietermaritzburg, Polokwane, Nelspruit, Mbombela, Rustenburg, Stellenbosch, Sandton, Khayelitsha,
    Richards Bay, Mthatha, Mahikeng, Kimberley]
  regions: [Gauteng, KwaZulu-Natal, KZN, Western Cape, Eastern Cape, Northern Cape, Free State, Limpopo,
    Mpumalanga, Transvaal, Natal, Transkei, Karoo]
  institutions: [ANC, African National Congress, Eskom, Transnet, Union Buildings, Robben Island,
    Table Mountain, Kruger National Park, Springboks]
'ZM':
  names: [Zambia, Northern Rhodesia]
  demonyms: [Zambian, Zambians]
  capital: [Lusaka]
  cities: [Ndola, Kitwe, Kabwe, Chingola]
  regions: [Copperbelt]
'ZW':
  names: [Zimbabwe, Rhodesia]
  demonyms: [Zimbabwean, Zimbabweans, Rhodesian]
  capital: [Harare]
  cities: [Bulawayo, Mutare, Gweru, Masvingo, Chitungwiza, Hwange]
  regions: [Matabeleland, Mashonaland, Manicaland]
  institutions: [Zanu-PF]
