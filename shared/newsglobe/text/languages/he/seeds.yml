# Hebrew seeds. CLDR's name of each country is added when they are loaded.
'AD':
  capital: [אנדורה לה ולה]
'AE':
  names: [איחוד האמירויות, האמירויות]
  demonyms: [אמירתי, האמירתי]
  capital: [אבו דאבי]
  cities: [דובאי]
'AF':
  demonyms: [אפגני, האפגני]
  capital: [קאבול]
  cities: [קנדהאר]
  institutions: [טליבאן, הטליבאן, טאליבן]
'AG':
  names: [אנטיגואה]
  capital: [סנט ג'ונס]
'AI': {}
'AL':
  demonyms: [אלבני, האלבני]
  capital: [טירנה]
'AM':
  demonyms: [ארמני, הארמני]
  capital: [ירוואן]
'AO':
  demonyms: [אנגולי, האנגולי]
  capital: [לואנדה]
'AQ':
  names: [אנטרקטיקה]
'AR':
  demonyms: [ארגנטיני, הארגנטיני, ארגנטינאי, הארגנטינאי]
  capital: [בואנוס איירס]
'AS':
  capital: [פאגו פאגו]
'AT':
  demonyms: [אוסטרי, האוסטרי]
  capital: [וינה, ווינה]
  cities: [זלצבורג]
'AU':
  demonyms: [אוסטרלי, האוסטרלי]
  capital: [קנברה]
  cities: [סידני, מלבורן, בריסביין]
'AW':
  capital: [אורנייסטאד]
'AX':
  capital: [מרייהאמן]
'AZ':
  names: [אזרביג'ן]
  demonyms: [אזרי, האזרי, אזרבייג'ני, האזרבייג'ני]
  capital: [באקו]
  regions: [נגורנו קרבאך]
'BA':
  names: [בוסניה]
  demonyms: [בוסני, הבוסני]
  capital: [סרייבו]
'BB':
  capital: [ברידג'טאון]
'BD':
  demonyms: [בנגלדשי, הבנגלדשי]
  capital: [דאקה]
'BE':
  demonyms: [בלגי, הבלגי]
  capital: [בריסל]
  cities: [אנטוורפן]
'BF':
  capital: [ואגאדוגו]
'BG':
  demonyms: [בולגרי, הבולגרי]
  capital: [סופיה]
  cities: [בורגס, ורנה]
'BH':
  names: [בחרין]
  demonyms: [בחרייני, הבחרייני]
  capital: [מנאמה]
'BI':
  capital: [גיטגה]
'BJ':
  capital: [פורטו נובו]
'BL':
  capital: [גוסטביה]
'BM':
  capital: [המילטון]
'BN':
  capital: [בנדר סרי בגוואן]
'BO':
  demonyms: [בוליביאני, הבוליביאני]
  capital: [לה פאס]
'BQ':
  names: [בונייר]
'BR':
  demonyms: [ברזילאי, הברזילאי]
  capital: [ברזיליה]
  cities: [ריו דה ז'ניירו, סאו פאולו]
'BS':
  names: [בהאמה, איי הבהאמה]
  capital: [נסאו]
'BT':
  capital: [טהימפהו]
'BV': {}
'BW':
  names: [בוצוואנה]
  capital: [גאבורון]
'BY':
  demonyms: [בלארוסי, הבלארוסי]
  capital: [מינסק]
'BZ':
  capital: [בלמופן]
'CA':
  demonyms: [קנדי, הקנדי]
  capital: [אוטווה]
  cities: [טורונטו, מונטריאול, ונקובר]
  regions: [קוויבק, אונטריו]
'CC':
  names: [איי קוקוס]
'CD':
  names: [הרפובליקה הדמוקרטית של קונגו, קונגו]
  demonyms: [קונגולזי, הקונגולזי]
  capital: [קינשאסה]
'CF':
  names: [הרפובליקה המרכז אפריקנית]
  capital: [בנגי]
'CG':
  names: [קונגו]
  capital: [ברזוויל]
'CH':
  names: [שוויץ, שווייצריה]
  demonyms: [שווייצרי, השווייצרי, שוויצרי, השוויצרי]
  capital: [ברן]
  cities: [ז'נבה, ציריך, דאבוס, לוזאן, באזל]
'CI':
  capital: [יאמוסוקרו]
  cities: [אביג'אן]
'CK':
  capital: [אווארואה]
'CL':
  demonyms: [צ'יליאני, הצ'יליאני]
  capital: [סנטיאגו]
'CM':
  demonyms: [קמרוני, הקמרוני]
  capital: [יאונדה]
'CN':
  demonyms: [סיני, הסיני]
  capital: [בייג'ינג, בייג'ין]
  cities: [שנגחאי, ווהאן, שנזן, גואנגג'ואו]
  regions: [טיבט, שינג'יאנג]
'CO':
  demonyms: [קולומביאני, הקולומביאני]
  capital: [בוגוטה]
'CR':
  capital: [סן חוזה]
'CU':
  demonyms: [קובני, הקובני]
  capital: [הוואנה]
'CV':
  capital: [פראיה]
'CW':
  capital: [וילמסטאד]
'CX': {}
'CY':
  demonyms: [קפריסאי, הקפריסאי]
  capital: [ניקוסיה]
  cities: [לרנקה, לימסול, פאפוס, איה נאפה]
'CZ':
  demonyms: [צ'כי, הצ'כי]
  capital: [פראג]
'DE':
  demonyms: [גרמני, הגרמני]
  capital: [ברלין]
  cities: [מינכן, פרנקפורט, המבורג, קלן, דרזדן, דיסלדורף, שטוטגרט, דורטמונד]
  regions: [בוואריה]
  institutions: [בונדסטאג, הבונדסטאג, בונדסליגה]
'DJ': {}
'DK':
  demonyms: [הדני, ההדני, דנית, הדנית]
  capital: [קופנהגן]
'DM':
  capital: [רוזו]
'DO':
  demonyms: [דומיניקני, הדומיניקני]
  capital: [סנטו דומינגו]
'DZ':
  demonyms: [אלג'ירי, האלג'ירי, אלג'יראי, האלג'יראי]
  capital: [אלג'יר]
'EC':
  names: [אקוואדור]
  demonyms: [אקוודורי, האקוודורי]
  capital: [קיטו]
'EE':
  demonyms: [אסטוני, האסטוני]
  capital: [טאלין]
'EG':
  demonyms: [מצרי, המצרי]
  capital: [קהיר]
  cities: [אלכסנדריה, שארם א-שייח, אל-עריש, טאבה]
  regions: [חצי האי סיני, צפון סיני, דרום סיני]
  institutions: [תעלת סואץ]
'EH':
  capital: [אל-עיון]
'ER':
  names: [אריתראה]
  demonyms: [אריתראי, האריתראי]
  capital: [אסמרה]
'ES':
  demonyms: [ספרדי, הספרדי]
  capital: [מדריד]
  cities: [ברצלונה, ולנסיה, סביליה, מלאגה]
  regions: [קטלוניה, אנדלוסיה, מיורקה]
'ET':
  demonyms: [אתיופי, האתיופי]
  capital: [אדיס אבבה]
  regions: [תיגראי]
'FI':
  demonyms: [פיני, הפיני]
  capital: [הלסינקי]
'FJ':
  capital: [סובה]
'FK':
  names: [פוקלנד]
  capital: [פורט סטנלי]
'FM':
  capital: [פליקיר]
'FO':
  capital: [טורסהאבן]
'FR':
  demonyms: [צרפתי, הצרפתי]
  capital: [פריז, פריס]
  cities: [מרסיי, ליון, ניס, טולוז, בורדו, שטרסבורג]
  regions: [נורמנדי, קורסיקה]
  institutions: [ארמון האליזה, הלובר, מגדל אייפל]
'GA':
  capital: [ליברוויל]
'GB':
  names: [אנגליה, הממלכה המאוחדת]
  demonyms: [בריטי, הבריטי, האנגלי, ההאנגלי]
  capital: [לונדון]
  cities: [מנצ'סטר, ליברפול, ברמינגהאם, אדינבורו, גלזגו, אוקספורד, קיימברידג']
  regions: [סקוטלנד, ויילס, וויילס, צפון אירלנד]
  institutions: [ארמון בקינגהאם, רחוב דאונינג, הלייבור, פרמייר ליג]
'GD':
  capital: [סנט ג'ורג'ס]
'GE':
  names: [גיאורגיה, גרוזיה]
  demonyms: [גאורגי, הגאורגי, גיאורגי, הגיאורגי]
  capital: [טביליסי]
  cities: [בטומי]
'GF':
  capital: [קאיין]
'GG':
  capital: [סנט פיטר פורט]
'GH':
  capital: [אקרה]
'GI': {}
'GL':
  capital: [נואוק]
'GM':
  capital: [בנג'ול]
'GN':
  capital: [קונאקרי]
'GP':
  capital: [באס טר]
'GQ':
  capital: [מלאבו]
'GR':
  demonyms: [יווני, היווני]
  capital: [אתונה]
  cities: [סלוניקי]
  regions: [כרתים, רודוס, מיקונוס, סנטוריני]
'GS': {}
'GT':
  demonyms: [גואטמלי, הגואטמלי]
'GU':
  capital: [הגאטנה]
'GW':
  capital: [ביסאו]
'GY':
  capital: [ג'ורג'טאון]
'HK':
  names: [הונג קונג]
'HM': {}
'HN':
  capital: [טגוסיגלפה]
'HR':
  demonyms: [קרואטי, הקרואטי]
  capital: [זאגרב]
'HT':
  capital: [פורט או פרנס]
'HU':
  demonyms: [הונגרי, ההונגרי]
  capital: [בודפשט]
'ID':
  demonyms: [אינדונזי, האינדונזי]
  capital: [ג'קרטה]
  regions: [סומטרה, באלי]
'IE':
  demonyms: [אירי, האירי]
  capital: [דבלין]
'IL':
  names: [מדינת ישראל]
  demonyms: [ישראלי, הישראלי]
  capital: [ירושלים]
  cities: [תל אביב, ת"א, חיפה, באר שבע, ראשון לציון, פתח תקווה, אשדוד, אשקלון, נתניה, חולון, בני ברק,
    רמת גן, בת ים, רחובות, הרצליה, כפר סבא, רעננה, חדרה, מודיעין, בית שמש, לוד, רמלה, נצרת, עכו, נהריה,
    טבריה, צפת, אילת, עפולה, כרמיאל, קריית שמונה, קריית גת, קריית אתא, קריית מלאכי, שדרות, נתיבות, אופקים,
    דימונה, ערד, יבנה, גבעתיים, הוד השרון, רמת השרון, ראש העין, נס ציונה, אור יהודה, בית שאן, מטולה,
    קיסריה, אום אל-פחם, רהט, סח'נין, שפרעם, כפר קאסם, יפו, מצפה רמון, זכרון יעקב, נוף הגליל, יקנעם]
  regions: [הנגב, בנגב, הגליל, בגליל, גוש דן, עוטף עזה, הכנרת, בכנרת, עמק יזרעאל, הכרמל]
  institutions: [הכנסת, בכנסת, לכנסת, ח"כ, צה"ל, שב"כ, השב"כ, המוסד, בג"ץ, הליכוד, בליכוד, ש"ס, יש עתיד,
    יהדות התורה, עוצמה יהודית, מד"א, פיקוד העורף, מג"ב, שב"ס, מח"ש, היועמ"ש, היועמ"שית, הרמטכ"ל, נתב"ג,
    בנק ישראל, ההסתדרות, הביטוח הלאומי, הטכניון, ליגת העל]
'IM':
  capital: [דאגלס]
'IN':
  demonyms: [הודי, ההודי]
  capital: [ניו דלהי, דלהי]
  cities: [מומבאי, בנגלור, כלכותה]
  regions: [קשמיר, גואה]
'IO':
  names: [דייגו גרסיה]
'IQ':
  names: [עירק]
  demonyms: [עיראקי, העיראקי, עירקי, העירקי]
  capital: [בגדד, בגדאד]
  cities: [מוסול, ארביל, כירכוכ]
'IR':
  names: [אירן]
  demonyms: [איראני, האיראני, אירני, האירני]
  capital: [טהרן, טהראן]
  cities: [אספהאן, איספהאן, נתנז, פורדו, בושהר, תבריז, שיראז]
  institutions: [משמרות המהפכה, כוח קודס]
'IS':
  demonyms: [איסלנדי, האיסלנדי]
  capital: [רייקיאוויק]
'IT':
  demonyms: [איטלקי, האיטלקי]
  capital: [רומא]
  cities: [מילאנו, נאפולי, ונציה, פירנצה, טורינו]
  regions: [סיציליה, טוסקנה, סרדיניה]
'JE':
  capital: [סנט הלייר]
'JM':
  names: [ג'מאיקה]
  demonyms: [ג'מייקני, הג'מייקני]
  capital: [קינגסטון]
'JO':
  demonyms: [ירדני, הירדני]
  capital: [עמאן, רבת עמון]
  cities: [עקבה, אירביד, פטרה]
'JP':
  demonyms: [יפני, היפני]
  capital: [טוקיו]
  cities: [אוסקה, קיוטו, הירושימה, פוקושימה]
  regions: [אוקינאווה]
'KE':
  demonyms: [קנייתי, הקנייתי]
  capital: [ניירובי]
  cities: [מומבסה]
'KG':
  demonyms: [קירגיזי, הקירגיזי]
  capital: [בישקק]
'KH':
  demonyms: [קמבודי, הקמבודי]
  capital: [פנום פן]
'KI':
  capital: [טאראווה]
'KM':
  names: [איי קומורו]
  capital: [מורוני]
'KN':
  capital: [באסטר]
'KP':
  names: [צפון קוריאה]
  demonyms: [צפון קוריאני, הצפון קוריאני]
  capital: [פיונגיאנג]
'KR':
  names: [דרום קוריאה, קוריאה]
  demonyms: [דרום קוריאני, הדרום קוריאני, קוריאני, הקוריאני]
  capital: [סיאול]
'KW':
  names: [כוויית]
  demonyms: [כוויתי, הכוויתי]
'KY':
  capital: [ג'ורג'טאון]
'KZ':
  demonyms: [קזחי, הקזחי]
  capital: [אסטנה]
  cities: [אלמטי]
'LA':
  capital: [ויינטיאן]
'LB':
  demonyms: [לבנוני, הלבנוני]
  capital: [ביירות]
  cities: [צידון, בעלבכ, בעל בק, נבטייה, בינת ג'בייל, טריפולי]
  regions: [הדאחייה, דאחייה, הליטני]
  institutions: [חיזבאללה, יוניפי"ל]
'LC':
  capital: [קסטריז]
'LI':
  capital: [ואדוץ]
'LK':
  demonyms: [סרי לנקי]
  capital: [קולומבו]
'LR':
  capital: [מונרוביה]
'LS':
  capital: [מסרו]
'LT':
  demonyms: [ליטאי, הליטאי]
  capital: [וילנה, וילניוס]
  cities: [קובנה]
'LU': {}
'LV':
  demonyms: [לטבי, הלטבי]
  capital: [ריגה]
'LY':
  demonyms: [לובי, הלובי]
  capital: [טריפולי]
  cities: [בנגזי]
'MA':
  demonyms: [מרוקאי, המרוקאי, מרוקני, המרוקני]
  capital: [רבאט]
  cities: [קזבלנקה, מרקש]
'MC':
  cities: [מונטה קרלו]
'MD':
  demonyms: [מולדובי, המולדובי]
  capital: [קישינב]
'ME':
  capital: [פודגוריצה]
'MF':
  capital: [מריגו]
'MG':
  capital: [אנטננריבו]
'MH':
  capital: [מג'ורו]
'MK':
  names: [מקדוניה, צפון מקדוניה]
  demonyms: [מקדוני, המקדוני]
  capital: [סקופיה]
'ML':
  capital: [במקו]
'MM':
  names: [מיאנמר, בורמה]
  demonyms: [בורמזי, הבורמזי]
  capital: [נייפידאו]
  cities: [יאנגון]
'MN':
  demonyms: [מונגולי, המונגולי]
  capital: [אולן בטור]
'MO':
  names: [מקאו]
'MP':
  capital: [סאיפאן]
'MQ':
  capital: [פור דה פראנס]
'MR':
  capital: [נואקשוט]
'MS': {}
'MT':
  demonyms: [מלטזי, המלטזי]
  capital: [ולטה]
'MU':
  capital: [פורט לואי]
'MV':
  names: [המלדיביים, מלדיביים]
  capital: [מאלה]
'MW':
  capital: [לילונגווה]
'MX':
  names: [מכסיקו]
  demonyms: [מקסיקני, המקסיקני]
  capital: [מקסיקו סיטי]
  cities: [קנקון]
'MY':
  demonyms: [מלזי, המלזי]
  capital: [קואלה לומפור]
'MZ':
  capital: [מפוטו]
'NA':
  capital: [וינדהוק]
'NC':
  capital: [נומאה]
'NE':
  capital: [ניאמיי]
'NF': {}
'NG':
  demonyms: [ניגרי, הניגרי]
  capital: [אבוג'ה]
  cities: [לאגוס]
  institutions: [בוקו חראם]
'NI':
  capital: [מנגואה]
'NL':
  demonyms: [הולנדי, ההולנדי]
  capital: [אמסטרדם]
  cities: [האג, רוטרדם]
'NO':
  names: [נורבגיה]
  demonyms: [נורווגי, הנורווגי, נורבגי, הנורבגי]
  capital: [אוסלו]
'NP':
  demonyms: [נפאלי, הנפאלי]
  capital: [קטמנדו]
'NR':
  capital: [יארן]
'NU':
  capital: [אלופי]
'NZ':
  demonyms: [ניו זילנדי]
  capital: [וולינגטון]
  cities: [אוקלנד]
'OM':
  demonyms: [עומאני, העומאני]
  capital: [מוסקט]
'PA':
  demonyms: [פנמי, הפנמי]
'PE':
  demonyms: [פרואני, הפרואני]
  capital: [לימה]
  cities: [קוסקו]
'PF':
  names: [טהיטי]
  capital: [פפאטה]
'PG':
  names: [פפואה ניו גיני]
  capital: [פורט מורסבי]
'PH':
  names: [פיליפינים]
  demonyms: [פיליפיני, הפיליפיני]
  capital: [מנילה]
'PK':
  demonyms: [פקיסטני, הפקיסטני]
  capital: [אסלאמאבאד, איסלמבאד]
  cities: [קראצ'י, לאהור]
'PL':
  demonyms: [פולני, הפולני]
  capital: [ורשה, וורשה]
  cities: [קרקוב, לודז', אושוויץ]
'PM':
  capital: [סן פייר]
'PN':
  capital: [אדמסטאון]
'PR':
  capital: [סן חואן]
'PS':
  names: [פלסטין, הרשות הפלסטינית, הרש"פ]
  demonyms: [פלסטיני, הפלסטיני, פלשתיני, הפלשתיני, עזתי, העזתי]
  capital: [רמאללה]
  cities: [עזה, רפיח, ח'אן יונס, חאן יונס, ג'באליה, בית חאנון, בית לאהיא, דיר אל-בלח, ג'נין, שכם, חברון,
    טול כרם, טולכרם, קלקיליה, בית לחם, יריחו, חווארה]
  regions: [רצועת עזה, הגדה המערבית, בגדה המערבית, יהודה ושומרון]
  institutions: [חמאס, החמאס, הג'יהאד האיסלאמי, אש"ף]
'PT':
  demonyms: [פורטוגלי, הפורטוגלי]
  capital: [ליסבון]
  cities: [פורטו]
'PW':
  capital: [נגרולמוד]
'PY':
  capital: [אסונסיון]
'QA':
  names: [קטר]
  demonyms: [קטארי, הקטארי, קטרי, הקטרי]
  capital: [דוחה, דוחא]
'RE':
  capital: [סן דני]
'RO':
  demonyms: [רומני, הרומני]
  capital: [בוקרשט]
'RS':
  demonyms: [סרבי, הסרבי]
  capital: [בלגרד]
'RU':
  demonyms: [רוסי, הרוסי]
  capital: [מוסקבה]
  cities: [סנט פטרסבורג, סוצ'י, קורסק, בלגורוד]
  regions: [סיביר, צ'צ'ניה, דגסטן]
  institutions: [הקרמלין, קרמלין]
'RW':
  demonyms: [רואנדי, הרואנדי]
  capital: [קיגאלי]
'SA':
  names: [סעודיה]
  demonyms: [סעודי, הסעודי]
  capital: [ריאד]
  cities: [ג'דה, העיר מכה]
'SB':
  capital: [הוניארה]
'SC':
  names: [סיישל]
'SD':
  names: [סודאן]
  demonyms: [סודני, הסודני, סודאני, הסודאני]
  capital: [חרטום, ח'רטום]
  regions: [דארפור]
'SE':
  names: [שבדיה]
  demonyms: [שוודי, השוודי, שבדי, השבדי]
  capital: [שטוקהולם, סטוקהולם]
  cities: [מאלמו]
'SG':
  demonyms: [סינגפורי, הסינגפורי]
'SH':
  capital: [ג'יימסטאון]
'SI':
  demonyms: [סלובני, הסלובני]
  capital: [לובליאנה]
'SJ':
  names: [סבאלברד]
  capital: [לונגיירבין]
'SK':
  demonyms: [סלובקי, הסלובקי]
  capital: [ברטיסלבה]
'SL':
  names: [סיירה לאונה]
  capital: [פריטאון]
'SM': {}
'SN':
  demonyms: [סנגלי, הסנגלי]
  capital: [דקאר]
'SO':
  demonyms: [סומלי, הסומלי]
  capital: [מוגדישו]
  regions: [סומלילנד]
'SR':
  capital: [פרמריבו]
'SS':
  names: [דרום סודאן]
  capital: [ג'ובה]
'ST':
  capital: [סאו טומה]
'SV':
  capital: [סן סלבדור]
'SX':
  capital: [פיליפסבורג]
'SY':
  demonyms: [סורי, הסורי]
  capital: [דמשק]
  cities: [חאלב, חומס, אידליב, לטקיה, טרטוס, דרעא, קוניטרה, א-סווידא, דיר א-זור]
'SZ':
  names: [סווזילנד]
  capital: [מבבאנה]
'TC':
  capital: [קוקבורן טאון]
'TD':
  capital: [נג'מנה]
'TF': {}
'TG':
  capital: [לומה]
'TH':
  demonyms: [תאילנדי, התאילנדי]
  capital: [בנגקוק]
  cities: [פוקט, קוסמוי, קופנגן]
'TJ':
  demonyms: [טג'יקי, הטג'יקי]
  capital: [דושנבה]
'TK': {}
'TL':
  names: [מזרח טימור]
  capital: [דילי]
'TM':
  capital: [אשגבאט]
'TN':
  names: [טוניסיה]
  demonyms: [תוניסאי, התוניסאי]
  capital: [תוניס]
  cities: [ג'רבה]
'TO':
  capital: [נוקואלופה]
'TR':
  names: [תורכיה]
  demonyms: [טורקי, הטורקי, תורכי, התורכי]
  capital: [אנקרה]
  cities: [איסטנבול, אנטליה, איזמיר]
'TT':
  names: [טרינידד]
  capital: [פורט אוף ספיין]
'TV':
  capital: [פונפוטי]
'TW':
  names: [טאיוואן, טיוואן]
  demonyms: [טייוואני, הטייוואני]
  capital: [טאיפיי]
'TZ':
  demonyms: [טנזני, הטנזני]
  capital: [דודומה]
  regions: [זנזיבר]
'UA':
  demonyms: [אוקראיני, האוקראיני]
  capital: [קייב]
  cities: [חרקוב, חארקיב, אודסה, לבוב, מריופול, חרסון, דונייצק, זפוריז'יה, בחמוט, צ'רנוביל, אומן]
  regions: [דונבאס, חצי האי קרים]
'UG':
  demonyms: [אוגנדי, האוגנדי]
  capital: [קמפלה]
  cities: [אנטבה]
'UM': {}
'US':
  names: [ארה"ב, אמריקה]
  demonyms: [אמריקני, האמריקני, אמריקאי, האמריקאי]
  capital: [וושינגטון]
  cities: [ניו יורק, לוס אנג'לס, שיקגו, סן פרנסיסקו, בוסטון, מיאמי, יוסטון, דאלאס, סיאטל, דטרויט, פילדלפיה,
    אטלנטה, לאס וגאס, ניו אורלינס, מנהטן, ברוקלין, הוליווד, עמק הסיליקון]
  regions: [אלבמה, אלסקה, אריזונה, ארקנסו, קליפורניה, קולורדו, קונטיקט, דלאוור, פלורידה, ג'ורג'יה, הוואי,
    איידהו, אילינוי, אינדיאנה, איווה, קנזס, קנטקי, לואיזיאנה, מדינת מיין, מרילנד, מסצ'וסטס, מישיגן,
    מינסוטה, מיסיסיפי, מיזורי, מונטנה, נברסקה, נבדה, ניו המפשייר, ניו ג'רזי, ניו מקסיקו, קרוליינה, דקוטה,
    אוהיו, אוקלהומה, אורגון, פנסילבניה, רוד איילנד, טנסי, טקסס, יוטה, ורמונט, וירג'יניה, ויסקונסין, ויומינג]
  institutions: [הבית הלבן, בבית הלבן, לבית הלבן, הפנטגון, בפנטגון, מחלקת המדינה, הקונגרס, בקונגרס, הסנאט,
    בסנאט, וול סטריט, נאס"א, נאסד"ק, FBI, CIA]
'UY':
  demonyms: [אורוגוואיי, האורוגוואיי]
  capital: [מונטווידאו]
'UZ':
  demonyms: [אוזבקי, האוזבקי]
  capital: [טשקנט]
  cities: [סמרקנד]
'VA':
  names: [ותיקן, בוותיקן, לוותיקן, הכס הקדוש]
'VC':
  capital: [קינגסטאון]
'VE':
  demonyms: [ונצואלי, הונצואלי]
  capital: [קראקס]
'VG':
  capital: [רוד טאון]
'VI':
  capital: [שרלוט אמאלי]
'VN':
  names: [ויאטנם, וייטנם]
  demonyms: [וייטנאמי, הוייטנאמי]
  capital: [האנוי]
'VU':
  capital: [פורט וילה]
'WF':
  capital: [מאטה אוטו]
'WS':
  capital: [אפיה]
'XK':
  capital: [פרישטינה]
'YE':
  demonyms: [תימני, התימני]
  capital: [צנעא]
  cities: [חודיידה]
  institutions: [החות'ים, חות'ים, החותים]
'YT':
  capital: [ממודזו]
'ZA':
  names: [דרא"פ]
  demonyms: [דרום אפריקני, הדרום אפריקני, דרום אפריקאי]
  capital: [פרטוריה]
  cities: [קייפטאון, יוהנסבורג]
'ZM':
  capital: [לוסקה]
'ZW':
  capital: [הרארה]
