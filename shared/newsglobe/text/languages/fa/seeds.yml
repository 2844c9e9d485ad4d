# Persian seeds. CLDR's name of each country is added when they are loaded.
'AD':
  capital: [آندورا لاولا]
'AE':
  names: [امارات, امارات متحده]
  demonyms: [اماراتی]
  capital: [ابوظبی]
  cities: [دبی, دوبی, شارجه, فجیره]
'AF':
  demonyms: [افغان, افغانستانی, افغانی]
  capital: [کابل]
  cities: [هرات, قندهار, مزار شریف, مزارشریف, جلال‌آباد, قندوز, کندز, غزنی, بامیان, بگرام]
  regions: [هلمند, ننگرهار, بدخشان, پنجشیر, بلخ, تخار, بغلان, فاریاب, جوزجان, سمنگان, بادغیس, نیمروز,
    ارزگان, دایکندی, پکتیا, پکتیکا, کنر, لغمان, نورستان, کاپیسا, لوگر, وردک, ولایت خوست, ولایت فراه,
    ولایت غور, ولایت پروان]
  institutions: [طالبان]
'AG':
  names: [آنتیگوا]
  capital: [سنت جانز]
'AI': {}
'AL':
  demonyms: [آلبانیایی]
  capital: [تیرانا]
'AM':
  demonyms: [ارمنی, ارمنستانی]
  capital: [ایروان]
  regions: [سیونیک]
'AO':
  demonyms: [آنگولایی]
  capital: [لواندا]
'AQ':
  names: [قطب جنوب]
'AR':
  demonyms: [آرژانتینی]
  capital: [بوئنوس آیرس]
'AS':
  names: [ساموآی آمریکا]
  capital: [پاگو پاگو]
'AT':
  demonyms: [اتریشی]
  capital: [وین]
  cities: [سالزبورگ]
'AU':
  demonyms: [استرالیایی]
  capital: [کانبرا]
  cities: [سیدنی, ملبورن]
'AW':
  capital: [اورنجستاد]
'AX':
  capital: [ماریهامن]
'AZ':
  names: [آذربایجان]
  demonyms: [آذربایجانی]
  capital: [باکو]
  cities: [گنجه]
  regions: [نخجوان, قره‌باغ, قره باغ]
'BA':
  names: [بوسنی]
  demonyms: [بوسنیایی]
  capital: [سارایوو]
'BB':
  capital: [بریج‌تاون]
'BD':
  demonyms: [بنگلادشی]
  capital: [داکا]
'BE':
  demonyms: [بلژیکی]
  capital: [بروکسل]
  cities: [آنتورپ]
'BF':
  capital: [واگادوگو]
'BG':
  demonyms: [بلغاری, بلغار]
  capital: [صوفیه]
'BH':
  demonyms: [بحرینی]
  capital: [منامه]
'BI':
  capital: [گیتگا]
'BJ':
  capital: [پورتو نوو]
'BL':
  capital: [گوستاویا]
'BM':
  capital: [همیلتون]
'BN':
  capital: [بندر سری بگاوان]
'BO':
  demonyms: [بولیویایی]
  capital: [لاپاز]
'BQ':
  names: [بونیر]
'BR':
  demonyms: [برزیلی]
  capital: [برازیلیا]
  cities: [ریودوژانیرو, سائوپائولو]
'BS':
  capital: [ناسائو]
'BT':
  capital: [تیمفو]
'BV': {}
'BW':
  capital: [گابورون]
'BY':
  names: [روسیه سفید]
  demonyms: [بلاروسی]
  capital: [مینسک]
'BZ':
  capital: [بلموپان]
'CA':
  demonyms: [کانادایی]
  capital: [اتاوا]
  cities: [تورنتو, ونکوور, مونترال]
  regions: [انتاریو]
'CC': {}
'CD':
  names: [جمهوری دموکراتیک کنگو, کنگو]
  demonyms: [کنگویی]
  capital: [کینشاسا]
'CF':
  names: [آفریقای مرکزی]
  capital: [بانگی]
'CG':
  names: [جمهوری کنگو, کنگو]
  capital: [برازاویل]
'CH':
  names: [سوییس]
  demonyms: [سوئیسی, سوییسی]
  capital: [برن]
  cities: [ژنو, زوریخ, لوزان, داووس]
'CI':
  capital: [یاموسوکرو]
'CK':
  capital: [آواروا]
'CL':
  demonyms: [شیلیایی]
  capital: [سانتیاگو]
'CM':
  demonyms: [کامرونی]
  capital: [یائونده]
'CN':
  demonyms: [چینی]
  capital: [پکن]
  cities: [شانگهای, ووهان, گوانگجو, شنژن]
  regions: [تبت, سین‌کیانگ]
  institutions: [یوان]
'CO':
  demonyms: [کلمبیایی]
  capital: [بوگوتا]
'CR':
  capital: [سن خوزه]
'CU':
  demonyms: [کوبایی]
  capital: [هاوانا]
'CV':
  capital: [پرایا]
'CW':
  capital: [ویلمستاد]
'CX': {}
'CY':
  demonyms: [قبرسی]
  capital: [نیکوزیا]
'CZ':
  names: [جمهوری چک]
  capital: [پراگ]
'DE':
  demonyms: [آلمانی]
  capital: [برلین]
  cities: [مونیخ, فرانکفورت, هامبورگ, کلن, دورتموند, اشتوتگارت]
  regions: [باواریا]
  institutions: [بوندستاگ, بوندسلیگا, بایرن]
'DJ': {}
'DK':
  demonyms: [دانمارکی]
  capital: [کپنهاگ]
'DM':
  capital: [روسو]
'DO':
  names: [دومینیکن]
  capital: [سانتو دومینگو]
'DZ':
  demonyms: [الجزایری]
  capital: [الجزیره]
'EC':
  demonyms: [اکوادوری]
  capital: [کیتو]
'EE':
  demonyms: [استونیایی]
  capital: [تالین]
'EG':
  demonyms: [مصری]
  capital: [قاهره]
  cities: [اسکندریه, شرم‌الشیخ]
  regions: [صحرای سینا]
  institutions: [کانال سوئز, الازهر]
'EH':
  capital: [العیون]
'ER':
  capital: [اسمره]
'ES':
  demonyms: [اسپانیایی]
  capital: [مادرید]
  cities: [بارسلونا, بارسلون, والنسیا]
  regions: [کاتالونیا]
  institutions: [لالیگا]
'ET':
  demonyms: [اتیوپیایی]
  capital: [آدیس آبابا]
'FI':
  demonyms: [فنلاندی]
  capital: [هلسینکی]
'FJ':
  capital: [سووا]
'FK':
  names: [فالکلند]
  capital: [پورت استنلی]
'FM':
  capital: [پالیکیر]
'FO':
  capital: [توشهاون]
'FR':
  demonyms: [فرانسوی]
  capital: [پاریس]
  cities: [مارسی, لیون, استراسبورگ, تولوز]
  institutions: [الیزه, برج ایفل]
'GA':
  capital: [لیبرویل]
'GB':
  names: [انگلیس, انگلستان]
  demonyms: [بریتانیایی, انگلیسی]
  capital: [لندن]
  cities: [منچستر, لیورپول, بیرمنگام, آکسفورد, کمبریج, گلاسکو]
  regions: [اسکاتلند, ولز, ایرلند شمالی]
  institutions: [مجلس عوام, کاخ باکینگهام, چلسی, آرسنال]
'GD':
  capital: [سنت جورجز]
'GE':
  demonyms: [گرجی, گرجستانی]
  capital: [تفلیس]
  cities: [باتومی]
  regions: [آبخازیا, اوستیای جنوبی]
'GF':
  capital: [کاین]
'GG':
  capital: [سنت پیتر پورت]
'GH':
  capital: [آکرا]
'GI': {}
'GL':
  capital: [نووک]
'GM':
  capital: [بانجول]
'GN':
  capital: [کوناکری]
'GP':
  capital: [باس‌تر]
'GQ':
  capital: [مالابو]
'GR':
  demonyms: [یونانی]
  capital: [آتن]
'GS': {}
'GT': {}
'GU':
  capital: [هاگاتنا]
'GW':
  capital: [بیسائو]
'GY':
  capital: [جورج‌تاون]
'HK':
  names: [هنگ‌کنگ, هنگ کنگ]
'HM': {}
'HN':
  capital: [تگوسیگالپا]
'HR':
  demonyms: [کروات]
  capital: [زاگرب]
'HT':
  capital: [پورتو پرنس]
'HU':
  demonyms: [مجارستانی, مجار]
  capital: [بوداپست]
'ID':
  demonyms: [اندونزیایی]
  capital: [جاکارتا]
  regions: [سوماترا, جاوه, جزیره بالی]
'IE':
  demonyms: [ایرلندی]
  capital: [دوبلین]
'IL':
  names: [اسراییل, رژیم صهیونیستی]
  demonyms: [اسرائیلی, اسراییلی, صهیونیستی]
  capital: [اورشلیم]
  cities: [تل‌آویو, تل آویو, حیفا, ایلات, اشکلون, عسقلان, اشدود, بئرالسبع, دیمونا]
  institutions: [کنست, موساد, شاباک, لیکود]
'IM':
  capital: [داگلاس]
'IN':
  names: [هندوستان]
  demonyms: [هندی]
  capital: [دهلی, دهلی‌نو]
  cities: [بمبئی, کلکته]
  regions: [کشمیر]
'IO':
  names: [دیه‌گو گارسیا]
'IQ':
  demonyms: [عراقی]
  capital: [بغداد]
  cities: [بصره, موصل, اربیل, نجف, کربلا, کرکوک, سلیمانیه, سامرا, فلوجه, تکریت, کاظمین, سنجار]
  regions: [اقلیم کردستان, کردستان عراق, الانبار, نینوا, دیاله]
  institutions: [حشد شعبی, الحشد الشعبی, حشدالشعبی]
'IR':
  names: [جمهوری اسلامی, جمهوری اسلامی ایران]
  demonyms: [ایرانی]
  capital: [تهران, تهرانی]
  cities: [مشهد, اصفهان, کرج, شیراز, تبریز, قم, اهواز, کرمانشاه, ارومیه, رشت, زاهدان, همدان, کرمان, یزد,
    اردبیل, بندرعباس, بندر عباس, اراک, زنجان, سنندج, قزوین, خرم‌آباد, خرم آباد, گرگان, ساری, بجنورد, بوشهر,
    بیرجند, ایلام, شهرکرد, سمنان, یاسوج, کاشان, نیشابور, سبزوار, آبادان, خرمشهر, دزفول, ماهشهر, بروجرد,
    ملایر, مراغه, مهاباد, سقز, مریوان, بانه, آمل, بابل, انزلی, لاهیجان, چالوس, گنبد کاووس, شاهرود, ساوه,
    ورامین, اسلامشهر, رفسنجان, سیرجان, جیرفت, زابل, ایرانشهر, سراوان, چابهار, عسلویه, نطنز, فردو, قشم,
    جزیره کیش]
  regions: [خوزستان, مازندران, گیلان, گلستان, لرستان, هرمزگان, خراسان, سیستان و بلوچستان, سیستان,
    آذربایجان شرقی, آذربایجان غربی, استان فارس, استان کردستان, کردستان, استان مرکزی, البرز, چهارمحال,
    کهگیلویه, دماوند]
  institutions: [سپاه پاسداران, سپاه, مجلس شورای اسلامی, شورای نگهبان, مجلس خبرگان, مجمع تشخیص, قوه قضاییه,
    قوه قضائیه, صداوسیما, صدا و سیما, فراجا, اوین, تومان, پرسپولیس, سپاهان, ایران‌خودرو, سایپا]
'IS':
  demonyms: [ایسلندی]
  capital: [ریکیاویک]
'IT':
  demonyms: [ایتالیایی]
  capital: [رم]
  cities: [میلان, ناپل, ونیز, فلورانس, تورین]
  regions: [سیسیل]
  institutions: [یوونتوس]
'JE':
  capital: [سنت هلیر]
'JM':
  demonyms: [جامائیکایی]
  capital: [کینگستون]
'JO':
  demonyms: [اردنی]
  capital: [امان]
'JP':
  demonyms: [ژاپنی]
  capital: [توکیو]
  cities: [اوساکا, هیروشیما, ناگازاکی, فوکوشیما, کیوتو]
'KE':
  demonyms: [کنیایی]
  capital: [نایروبی]
'KG':
  demonyms: [قرقیز, قرقیزستانی]
  capital: [بیشکک]
'KH':
  demonyms: [کامبوجی]
  capital: [پنوم‌پن]
'KI':
  capital: [تاراوا]
'KM':
  capital: [مورونی]
'KN':
  capital: [باستر]
'KP':
  capital: [پیونگ‌یانگ, پیونگ یانگ]
'KR':
  demonyms: [کره‌ای]
  capital: [سئول]
'KW':
  demonyms: [کویتی]
'KY':
  capital: [جورج‌تاون]
'KZ':
  demonyms: [قزاق, قزاقستانی]
  capital: [شهر آستانه]
  cities: [آلماتی]
'LA':
  capital: [وینتیان]
'LB':
  demonyms: [لبنانی]
  capital: [بیروت]
  cities: [صیدا, بعلبک, نبطیه, ضاحیه]
  institutions: [حزب‌الله, حزب الله]
'LC':
  capital: [کاستریس]
'LI':
  capital: [فادوتس]
'LK':
  names: [سریلانکا]
  demonyms: [سریلانکایی]
  capital: [کلمبو]
'LR':
  capital: [مونروویا]
'LS':
  capital: [ماسرو]
'LT':
  demonyms: [لیتوانیایی]
  capital: [ویلنیوس]
'LU': {}
'LV':
  demonyms: [لتونیایی]
  capital: [ریگا]
'LY':
  demonyms: [لیبیایی]
  capital: [طرابلس]
  cities: [بنغازی]
'MA':
  names: [مغرب]
  demonyms: [مراکشی]
  capital: [رباط]
  cities: [کازابلانکا]
'MC':
  cities: [مونت کارلو]
'MD':
  demonyms: [مولداویایی]
  capital: [کیشیناو]
'ME':
  capital: [پودگوریتسا]
'MF':
  capital: [ماریگو]
'MG':
  capital: [آنتاناناریوو]
'MH':
  capital: [ماجورو]
'MK':
  names: [مقدونیه]
  capital: [اسکوپیه]
'ML':
  names: [کشور مالی, جمهوری مالی]
  capital: [باماکو]
'MM':
  names: [میانمار, برمه]
  demonyms: [میانماری]
  capital: [نایپیداو]
  cities: [یانگون]
'MN':
  demonyms: [مغولستانی]
  capital: [اولان‌باتور]
'MO':
  names: [ماکائو]
'MP':
  capital: [سایپن]
'MQ':
  capital: [فور دو فرانس]
'MR':
  capital: [نواکشوت]
'MS': {}
'MT':
  capital: [والتا]
'MU':
  capital: [پورت لوئیس]
'MV':
  capital: [ماله]
'MW':
  capital: [لیلونگوه]
'MX':
  demonyms: [مکزیکی]
  capital: [مکزیکوسیتی]
'MY':
  demonyms: [مالزیایی]
  capital: [کوالالامپور]
'MZ':
  capital: [ماپوتو]
'NA':
  capital: [ویندهوک]
'NC':
  capital: [نومئا]
'NE':
  capital: [نیامی]
'NF': {}
'NG':
  demonyms: [نیجریه‌ای]
  capital: [آبوجا]
  cities: [لاگوس]
  institutions: [بوکوحرام]
'NI':
  capital: [ماناگوا]
'NL':
  demonyms: [هلندی]
  capital: [آمستردام]
  cities: [لاهه, روتردام]
'NO':
  demonyms: [نروژی]
  capital: [اسلو]
'NP':
  demonyms: [نپالی]
  capital: [کاتماندو]
'NR':
  capital: [یارن]
'NU':
  capital: [الوفی]
'NZ':
  names: [زلاندنو, زلاند نو]
  demonyms: [نیوزیلندی]
  capital: [ولینگتون]
'OM':
  demonyms: [عمانی]
  capital: [مسقط]
'PA':
  demonyms: [پانامایی]
'PE':
  capital: [لیما]
'PF':
  names: [تاهیتی]
  capital: [پاپیته]
'PG':
  capital: [پورت مورزبی]
'PH':
  demonyms: [فیلیپینی]
  capital: [مانیل]
'PK':
  demonyms: [پاکستانی]
  capital: [اسلام‌آباد, اسلام آباد]
  cities: [کراچی, لاهور, پیشاور, کویته, راولپندی, پاراچنار]
  regions: [خیبرپختونخوا, وزیرستان, بلوچستان پاکستان]
'PL':
  demonyms: [لهستانی]
  capital: [ورشو]
  cities: [کراکوف]
'PM': {}
'PN':
  capital: [آدامزتاون]
'PR':
  capital: [سن خوان]
'PS':
  names: [فلسطین]
  demonyms: [فلسطینی]
  capital: [رام‌الله, رام الله]
  cities: [غزه, رفح, خان‌یونس, خان یونس, جبالیا, نابلس, الخلیل, طولکرم, بیت‌لحم, اردوگاه جنین, بیت‌المقدس]
  regions: [نوار غزه, کرانه باختری]
  institutions: [حماس, تشکیلات خودگردان, مسجدالاقصی, القسام]
'PT':
  demonyms: [پرتغالی]
  capital: [لیسبون]
  cities: [پورتو]
'PW':
  capital: [نگرولمود]
'PY':
  capital: [آسونسیون]
'QA':
  demonyms: [قطری]
  capital: [دوحه]
'RE':
  capital: [سن دنی]
'RO':
  demonyms: [رومانیایی]
  capital: [بخارست]
'RS':
  demonyms: [صرب, صربستانی]
  capital: [بلگراد]
'RU':
  demonyms: [روس, روسی]
  capital: [مسکو]
  cities: [سن پترزبورگ, سن‌پترزبورگ, سوچی, کازان, کورسک, آستاراخان]
  regions: [سیبری, چچن, داغستان, تاتارستان]
  institutions: [کرملین, گازپروم, روبل]
'RW':
  capital: [کیگالی]
'SA':
  names: [عربستان]
  demonyms: [سعودی, عربستانی]
  capital: [ریاض]
  cities: [جده, مکه, مدینه]
  institutions: [آرامکو]
'SB':
  capital: [هونیارا]
'SC': {}
'SD':
  demonyms: [سودانی]
  capital: [خارطوم]
  regions: [دارفور]
'SE':
  demonyms: [سوئدی]
  capital: [استکهلم]
  cities: [گوتنبرگ, مالمو]
'SG':
  demonyms: [سنگاپوری]
'SH':
  capital: [جیمزتاون]
'SI':
  demonyms: [اسلوونیایی]
  capital: [لیوبلیانا]
'SJ':
  names: [سوالبارد]
'SK':
  capital: [براتیسلاوا]
'SL':
  capital: [فری‌تاون]
'SM': {}
'SN':
  demonyms: [سنگالی]
  capital: [داکار]
'SO':
  demonyms: [سومالیایی]
  capital: [موگادیشو]
'SR':
  capital: [پاراماریبو]
'SS':
  capital: [جوبا]
'ST':
  capital: [سائوتومه]
'SV':
  capital: [سان سالوادور]
'SX':
  capital: [فیلیپسبورگ]
'SY':
  demonyms: [سوری]
  capital: [دمشق]
  cities: [حلب, حمص, ادلب, لاذقیه, طرطوس, دیرالزور, رقه, درعا, حسکه, قامشلی, سویدا, کوبانی]
  institutions: [تحریرالشام]
'SZ':
  names: [سوازیلند]
  capital: [امبابانه]
'TC':
  capital: [کاکبرن تاون]
'TD':
  capital: [انجامنا]
'TF': {}
'TG':
  capital: [لومه]
'TH':
  demonyms: [تایلندی]
  capital: [بانکوک]
  cities: [پوکت, پاتایا]
'TJ':
  demonyms: [تاجیک, تاجیکستانی]
  capital: [شهر دوشنبه]
  cities: [خجند, کولاب]
  regions: [ختلان]
'TK': {}
'TL':
  names: [تیمور شرقی]
  capital: [دیلی]
'TM':
  demonyms: [ترکمنستانی]
  capital: [عشق‌آباد, عشق آباد]
'TN':
  demonyms: [تونسی]
'TO':
  capital: [نوکوآلوفا]
'TR':
  demonyms: [ترکیه‌ای]
  capital: [آنکارا]
  cities: [استانبول, ازمیر, آنتالیا, دیاربکر, قونیه]
'TT':
  names: [ترینیداد]
  capital: [پرت آو اسپاین]
'TV':
  capital: [فونافوتی]
'TW':
  demonyms: [تایوانی]
  capital: [تایپه]
'TZ':
  demonyms: [تانزانیایی]
  capital: [دودوما]
  regions: [زنگبار]
'UA':
  names: [اکراین]
  demonyms: [اوکراینی]
  capital: [کی‌یف, کی یف]
  cities: [خارکیف, خارکف, اودسا, دونتسک, لوهانسک, خرسون, ماریوپل, زاپوریژیا, باخموت, چرنوبیل]
  regions: [کریمه, دونباس]
'UG':
  demonyms: [اوگاندایی]
  capital: [کامپالا]
'UM': {}
'US':
  names: [آمریکا, ایالات متحده آمریکا]
  demonyms: [آمریکایی]
  capital: [واشنگتن, واشینگتن]
  cities: [نیویورک, لس‌آنجلس, لس آنجلس, شیکاگو, سان‌فرانسیسکو, سان فرانسیسکو, بوستون, هیوستون, سیاتل,
    فیلادلفیا, آتلانتا, لاس وگاس, دیترویت, هالیوود]
  regions: [کالیفرنیا, تگزاس, فلوریدا, آلاسکا, آریزونا, آلاباما, آرکانزاس, کلرادو, کنتیکت, ایالت دلاور,
    جورجیا, ایالت هاوایی, آیداهو, ایلینوی, ایندیانا, آیووا, کانزاس, کنتاکی, لوئیزیانا, ایالت مین, مریلند,
    ماساچوست, میشیگان, مینه‌سوتا, میسیسیپی, میزوری, مونتانا, نبراسکا, نوادا, نیوهمپشایر, نیوجرسی,
    نیومکزیکو, کارولینای شمالی, کارولینای جنوبی, داکوتای شمالی, داکوتای جنوبی, اوهایو, اوکلاهما, اورگن,
    پنسیلوانیا, رود آیلند, تنسی, یوتا, ورمانت, ویرجینیا, ویسکانسین, وایومینگ]
  institutions: [کاخ سفید, پنتاگون, کنگره, فدرال رزرو, وال استریت, ناسا, سنتکام, اف‌بی‌آی]
'UY':
  demonyms: [اروگوئه‌ای]
  capital: [مونته‌ویدئو]
'UZ':
  demonyms: [ازبک, ازبکستانی]
  capital: [تاشکند]
  cities: [سمرقند, بخارا]
'VA': {}
'VC':
  capital: [کینگزتاون]
'VE':
  demonyms: [ونزوئلایی]
  capital: [کاراکاس]
'VG':
  capital: [رود تاون]
'VI':
  capital: [شارلوت آمالی]
'VN':
  demonyms: [ویتنامی]
  capital: [هانوی]
'VU':
  capital: [پورت ویلا]
'WF':
  capital: [ماتا اوتو]
'WS':
  capital: [آپیا]
'XK':
  capital: [پریشتینا]
'YE':
  demonyms: [یمنی]
  capital: [صنعا]
  cities: [عدن, الحدیده, حدیده, مأرب, تعز, صعده]
  institutions: [حوثی, حوثی‌ها, انصارالله]
'YT':
  capital: [مامودزو]
'ZA':
  capital: [پرتوریا]
  cities: [ژوهانسبورگ, کیپ‌تاون]
'ZM':
  capital: [لوساکا]
'ZW':
  capital: [هراره]
