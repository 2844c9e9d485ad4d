# Seed terms for Asia. A country's first name is its display name.
'AE':
  names: [United Arab Emirates, UAE, U.A.E.]
  demonyms: [Emirati, Emiratis]
  capital: [Abu Dhabi]
  cities: [Dubai, Sharjah, Ajman, Fujairah, Ras Al Khaimah, Al Ain, Umm Al Quwain, Jebel Ali]
  institutions: [Burj Khalifa, Adnoc]
'AF':
  names: [Afghanistan]
  demonyms: [Afghan, Afghans]
  capital: [Kabul]
  cities: [Kandahar, Herat, Mazar-i-Sharif, Jalalabad, Kunduz, Ghazni, Khost, Bagram, Bamiyan]
  regions: [Helmand, Nangarhar, Panjshir, Badakhshan, Kunar, Paktika, Paktia, Balkh, Uruzgan, Baghlan]
'AM':
  names: [Armenia]
  demonyms: [Armenian, Armenians]
  capital: [Yerevan]
  cities: [Gyumri, Vanadzor]
  regions: [Syunik]
'AZ':
  names: [Azerbaijan]
  demonyms: [Azerbaijani, Azerbaijanis, Azeri, Azeris]
  capital: [Baku]
  cities: [Sumgait, Stepanakert, Khankendi, Shusha]
  regions: [Nagorno-Karabakh, Karabakh, Nakhchivan, Lachin]
  institutions: [SOCAR]
'BD':
  names: [Bangladesh, East Pakistan]
  demonyms: [Bangladeshi, Bangladeshis]
  capital: [Dhaka, Dacca]
  cities: [Chittagong, Chattogram, Khulna, Sylhet, Rajshahi, Cox's Bazar, Barisal, Rangpur, Gazipur,
    Narayanganj, Mymensingh, Comilla]
  institutions: [Awami League, Jatiya Sangsad]
'BH':
  names: [Bahrain]
  demonyms: [Bahraini, Bahrainis]
  capital: [Manama]
  cities: [Muharraq, Riffa, Sakhir]
'BN':
  names: [Brunei]
  demonyms: [Bruneian, Bruneians]
  capital: [Bandar Seri Begawan]
'BT':
  names: [Bhutan]
  demonyms: [Bhutanese]
  capital: [Thimphu]
  cities: [Paro, Punakha]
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
    People's Liberation Army, PBOC, Tiananmen, Forbidden City, Great Wall, yuan, renminbi]
'GE':
  names: [Georgia]
  demonyms: [Georgian, Georgians]
  capital: [Tbilisi]
  cities: [Batumi, Kutaisi, Sukhumi, Tskhinvali, Rustavi]
  regions: [Abkhazia, South Ossetia, Adjara]
'HK':
  names: [Hong Kong, Hongkong, HK]
  demonyms: [Hongkonger, Hongkongers, Hong Konger, Hong Kongers]
  cities: [Kowloon, Wan Chai, Mong Kok, Tsim Sha Tsui, Causeway Bay, Sha Tin, Tai Po, Yuen Long, Tuen Mun]
  regions: [New Territories, Lantau]
  institutions: [Legco, Hang Seng, HKMA]
'ID':
  names: [Indonesia, Dutch East Indies]
  demonyms: [Indonesian, Indonesians, Balinese, Javanese, West Papuan, West Papuans]
  capital: [Jakarta, Djakarta]
  cities: [Surabaya, Bandung, Medan, Semarang, Makassar, Palembang, Yogyakarta, Denpasar, Padang, Batam,
    Bogor, Jayapura, Banda Aceh, Nusantara]
  regions: [Java, Sumatra, Bali, Sulawesi, Kalimantan, Aceh, West Papua, Papua, Irian Jaya, Lombok, Maluku,
    Riau, Nusa Tenggara]
  institutions: [rupiah, Pertamina, Borobudur]
'IL':
  names: [Israel]
  demonyms: [Israeli, Israelis]
  capital: [Jerusalem]
  cities: [Tel Aviv, Haifa, Beersheba, Eilat, Ashkelon, Ashdod, Netanya, Nazareth, Sderot, Herzliya,
    Bnei Brak, Petah Tikva, Rishon LeZion, Ramat Gan, Kiryat Shmona]
  regions: [Negev, Galilee]
  institutions: [Knesset, Mossad, Shin Bet, IDF, Likud, Yad Vashem, shekel, shekels]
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
    Bollywood, Taj Mahal, Red Fort, crore, lakh]
'IQ':
  names: [Iraq]
  demonyms: [Iraqi, Iraqis]
  capital: [Baghdad]
  cities: [Basra, Mosul, Erbil, Irbil, Kirkuk, Najaf, Karbala, Fallujah, Ramadi, Tikrit, Sulaymaniyah,
    Samarra, Nasiriyah, Sinjar, Dohuk]
  regions: [Anbar, Nineveh, Diyala, Iraqi Kurdistan]
'IR':
  names: [Iran, Persia]
  demonyms: [Iranian, Iranians]
  capital: [Tehran, Teheran]
  cities: [Mashhad, Isfahan, Shiraz, Tabriz, Qom, Karaj, Ahvaz, Kermanshah, Kerman, Zahedan, Bandar Abbas,
    Bushehr, Abadan, Yazd, Natanz, Chabahar]
  regions: [Khuzestan, Sistan, Kharg Island]
  institutions: [Revolutionary Guards, Revolutionary Guard, IRGC, Guardian Council, Evin]
'JO':
  names: [Jordan, Transjordan]
  demonyms: [Jordanian, Jordanians]
  capital: [Amman]
  cities: [Aqaba, Zarqa, Irbid, Petra]
'JP':
  names: [Japan]
  demonyms: [Japanese]
  capital: [Tokyo]
  cities: [Osaka, Kyoto, Yokohama, Nagoya, Sapporo, Kobe, Fukuoka, Hiroshima, Nagasaki, Sendai, Chiba,
    Saitama, Kumamoto, Niigata, Nagano, Kagoshima, Shizuoka, Okayama, Nara, Narita, Naha]
  regions: [Hokkaido, Honshu, Kyushu, Shikoku, Okinawa, Fukushima, Kanagawa, Aichi, Hyogo, Ishikawa, Miyagi,
    Iwate, Aomori, Akita, Ibaraki, Wakayama, Kansai, Tohoku]
  institutions: [National Diet, BOJ, MITI, Keidanren, Nikkei, Mount Fuji, yen]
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
  institutions: [Angkor Wat, Angkor]
'KP':
  names: [North Korea, DPRK, N Korea, N. Korea, Democratic People's Republic of Korea, Korea]
  demonyms: [North Korean, North Koreans, N Korean, N. Korean, Korean, Koreans]
  capital: [Pyongyang]
  cities: [Kaesong, Wonsan, Hamhung, Chongjin, Sinuiju, Nampo, Yongbyon]
'KR':
  names: [South Korea, Republic of Korea, S Korea, S. Korea, Korea]
  demonyms: [South Korean, South Koreans, S Korean, S. Korean, Korean, Koreans]
  capital: [Seoul]
  cities: [Busan, Pusan, Incheon, Daegu, Daejeon, Gwangju, Kwangju, Ulsan, Suwon, Pohang, Gyeongju,
    Pyeongchang, Gangnam]
  regions: [Jeju, Gyeonggi, Gangwon, Gyeongsang, Jeolla, Chungcheong]
  institutions: [Blue House, Kospi]
'KW':
  names: [Kuwait]
  demonyms: [Kuwaiti, Kuwaitis]
  capital: [Kuwait City]
  cities: [Al Ahmadi, Jahra]
'KZ':
  names: [Kazakhstan]
  demonyms: [Kazakh, Kazakhs, Kazakhstani]
  capital: [Astana, Nur-Sultan]
  cities: [Almaty, Alma-Ata, Shymkent, Karaganda, Aktau, Atyrau, Baikonur]
  institutions: [tenge]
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
'LK':
  names: [Sri Lanka, Ceylon, Lanka]
  demonyms: [Sri Lankan, Sri Lankans, Lankan, Sinhalese]
  capital: [Colombo]
  cities: [Kandy, Jaffna, Galle, Trincomalee, Batticaloa, Negombo, Hambantota]
'MM':
  names: [Myanmar, Burma]
  demonyms: [Burmese]
  capital: [Naypyidaw, Naypyitaw, Nay Pyi Taw]
  cities: [Yangon, Rangoon, Mandalay, Sittwe, Myawaddy, Lashio, Bagan, Mawlamyine]
  regions: [Rakhine, Arakan, Kachin, Shan State, Sagaing, Kayin, Kayah, Chin State, Irrawaddy]
  institutions: [Tatmadaw, kyat]
'MN':
  names: [Mongolia]
  demonyms: [Mongolian, Mongolians]
  capital: [Ulaanbaatar, Ulan Bator]
  cities: [Erdenet, Darkhan]
'MO':
  names: [Macau, Macao]
  demonyms: [Macanese]
  cities: [Taipa, Cotai]
'MV':
  names: [Maldives]
  demonyms: [Maldivian, Maldivians]
  cities: [Hulhumalé, Addu]
'MY':
  names: [Malaysia, Malaya]
  demonyms: [Malaysian, Malaysians]
  capital: [Kuala Lumpur, Putrajaya]
  cities: [Johor Bahru, Ipoh, Kuching, Kota Kinabalu, Petaling Jaya, Shah Alam, Klang, Kuantan]
  regions: [Penang, Johor, Selangor, Sabah, Sarawak, Perak, Kedah, Kelantan, Terengganu, Pahang, Melaka,
    Negeri Sembilan, Perlis, Langkawi, Labuan]
  institutions: [ringgit, Dewan Rakyat, Petronas, Bank Negara, Umno]
'NP':
  names: [Nepal]
  demonyms: [Nepali, Nepalis, Nepalese]
  capital: [Kathmandu, Katmandu]
  cities: [Pokhara, Lalitpur, Biratnagar, Birgunj, Lumbini]
  regions: [Everest, Annapurna, Chitwan]
'OM':
  names: [Oman]
  demonyms: [Omani, Omanis]
  capital: [Muscat]
  cities: [Salalah, Sohar, Duqm]
  regions: [Dhofar, Musandam]
'PH':
  names: [Philippines]
  demonyms: [Philippine, Filipino, Filipinos, Filipina]
  capital: [Manila]
  cities: [Quezon City, Cebu, Davao, Makati, Zamboanga, Baguio, Iloilo, Tacloban, Marawi, Cagayan de Oro,
    Batangas]
  regions: [Luzon, Mindanao, Visayas, Palawan, Leyte, Mindoro, Boracay, Bicol, Sulu]
  institutions: [Malacañang]
'PK':
  names: [Pakistan, Pak]
  demonyms: [Pakistani, Pakistanis, Baloch, Sindhi]
  capital: [Islamabad]
  cities: [Karachi, Lahore, Rawalpindi, Faisalabad, Peshawar, Quetta, Multan, Hyderabad, Gujranwala, Sialkot,
    Sukkur, Larkana, Bahawalpur, Sargodha, Abbottabad, Gwadar, Mardan, Bannu, Dera Ismail Khan, Muzaffarabad,
    Gilgit, Skardu, Chitral, Murree, Kohat, Chaman]
  regions: [Punjab, Sindh, Balochistan, Baluchistan, Khyber Pakhtunkhwa, Khyber, Gilgit-Baltistan,
    Azad Kashmir, Kashmir, Waziristan, Swat Valley, Bajaur, Kurram]
  institutions: [ISPR, PML-N]
'PS':
  names: [Palestine, Palestinian Territories, Occupied Territories]
  demonyms: [Palestinian, Palestinians, Gazan, Gazans]
  capital: [Ramallah, East Jerusalem]
  cities: [Gaza City, Khan Younis, Khan Yunis, Rafah, Jabalia, Jabaliya, Deir al-Balah, Beit Lahiya,
    Beit Hanoun, Nuseirat, Hebron, Nablus, Jenin, Bethlehem, Jericho, Tulkarm, Qalqilya]
  regions: [Gaza, Gaza Strip, West Bank]
  institutions: [Palestinian Authority, PLO, Al-Aqsa]
'QA':
  names: [Qatar]
  demonyms: [Qatari, Qataris]
  capital: [Doha]
  cities: [Lusail, Al Wakrah, Ras Laffan, Al Udeid]
'SA':
  names: [Saudi Arabia, KSA]
  demonyms: [Saudi, Saudis, Saudi Arabian]
  capital: [Riyadh]
  cities: [Jeddah, Jiddah, Mecca, Makkah, Medina, Dammam, Dhahran, Taif, Yanbu, Jubail, Tabuk, AlUla]
  regions: [Hejaz, Najran, Jizan]
  institutions: [Aramco]
'SG':
  names: [Singapore]
  demonyms: [Singaporean, Singaporeans]
  cities: [Changi, Jurong, Sentosa, Tampines, Marina Bay]
  institutions: [Temasek]
'SY':
  names: [Syria]
  demonyms: [Syrian, Syrians]
  capital: [Damascus]
  cities: [Aleppo, Homs, Hama, Latakia, Idlib, Raqqa, Deir ez-Zor, Daraa, Deraa, Tartus, Palmyra, Qamishli,
    Hasakah, Sweida, Suwayda, Kobani, Afrin, Manbij]
  regions: [Ghouta, Golan Heights]
'TH':
  names: [Thailand, Siam]
  demonyms: [Thai, Thais]
  capital: [Bangkok]
  cities: [Chiang Mai, Chiang Rai, Pattaya, Hat Yai, Nakhon Ratchasima, Ayutthaya, Khon Kaen, Mae Sot,
    Hua Hin]
  regions: [Phuket, Krabi, Koh Samui, Songkhla, Pattani, Narathiwat, Isan]
  institutions: [baht]
'TJ':
  names: [Tajikistan]
  demonyms: [Tajik, Tajiks, Tajikistani]
  capital: [Dushanbe]
  cities: [Khujand, Khorog]
  regions: [Gorno-Badakhshan]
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
'TR':
  names: [Turkey, Türkiye]
  demonyms: [Turkish, Turk, Turks]
  capital: [Ankara]
  cities: [Istanbul, Constantinople, Izmir, Antalya, Bursa, Adana, Gaziantep, Konya, Diyarbakir, Mersin,
    Kayseri, Trabzon, Antakya, Kahramanmaraş, Malatya, Şanlıurfa, Sanliurfa, Bodrum, Iskenderun, Erzurum]
  regions: [Anatolia, Hatay, Cappadocia]
  institutions: [Grand National Assembly, Bosphorus, Bosporus, Hagia Sophia, Taksim]
'TW':
  names: [Taiwan, Formosa, Republic of China]
  demonyms: [Taiwanese]
  capital: [Taipei]
  cities: [Kaohsiung, Taichung, Tainan, Hsinchu, Taoyuan, Hualien, Keelung]
  regions: [Kinmen, Penghu]
  institutions: [Legislative Yuan, Executive Yuan, Kuomintang, KMT]
'UZ':
  names: [Uzbekistan]
  demonyms: [Uzbek, Uzbeks, Uzbekistani]
  capital: [Tashkent]
  cities: [Samarkand, Bukhara, Andijan, Namangan, Khiva]
  regions: [Karakalpakstan]
'VN':
  names: [Vietnam, Viet Nam, North Vietnam, South Vietnam]
  demonyms: [Vietnamese]
  capital: [Hanoi]
  cities: [Ho Chi Minh City, Saigon, Da Nang, Danang, Haiphong, Hai Phong, Can Tho, Nha Trang, Hoi An]
  regions: [Mekong Delta, Ha Long Bay, Halong Bay, Phu Quoc]
'YE':
  names: [Yemen, North Yemen, South Yemen]
  demonyms: [Yemeni, Yemenis]
  capital: [Sanaa, Sana'a]
  cities: [Aden, Hodeidah, Hudaydah, Taiz, Marib, Mukalla, Saada]
  regions: [Hadramout, Socotra]
