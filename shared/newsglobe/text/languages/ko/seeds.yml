# Korean seeds. CLDR's name of each country is added when they are loaded.
'AD':
  capital: [안도라라베야]
'AE':
  names: [UAE, 아랍에미리트연합]
  capital: [아부다비]
  cities: [두바이]
'AF':
  names: [아프간]
  capital: [카불]
  cities: [칸다하르]
  institutions: [탈레반]
'AG':
  names: [앤티가바부다]
  capital: [세인트존스]
'AI':
  capital: [더밸리]
'AL':
  capital: [티라나]
'AM':
  capital: [예레반]
'AO':
  capital: [루안다]
'AQ':
  names: [남극]
'AR':
  capital: [부에노스아이레스]
'AS':
  names: [미국령 사모아]
  capital: [파고파고]
'AT':
  capital: [비엔나, 오스트리아 빈]
  cities: [잘츠부르크]
'AU':
  names: [호주]
  capital: [캔버라]
  cities: [시드니, 멜버른, 브리즈번, 퍼스]
  regions: [퀸즐랜드, 뉴사우스웨일스, 태즈메이니아]
  characters: [濠]
'AW':
  capital: [오라녜스타트]
'AX':
  capital: [마리에함]
'AZ':
  capital: [바쿠]
  regions: [나고르노카라바흐]
'BA':
  names: [보스니아, 보스니아헤르체고비나]
  capital: [사라예보]
'BB':
  capital: [브리지타운]
'BD':
  capital: [다카]
'BE':
  capital: [브뤼셀]
  cities: [안트베르펜, 앤트워프]
'BF':
  capital: [와가두구]
'BG':
  capital: [소피아]
'BH':
  capital: [마나마]
'BI':
  capital: [기테가]
  cities: [부줌부라]
'BJ':
  capital: [포르토노보]
'BL':
  capital: [귀스타비아]
'BM':
  capital: [해밀턴]
'BN':
  capital: [반다르스리브가완]
'BO':
  capital: [라파스, 수크레]
'BQ':
  names: [보네르]
  capital: [크랄렌데이크]
'BR':
  capital: [브라질리아]
  cities: [상파울루, 리우데자네이루, 리우]
'BS':
  capital: [나소]
'BT':
  capital: [팀푸]
'BV': {}
'BW':
  capital: [가보로네]
'BY':
  capital: [민스크]
'BZ':
  capital: [벨모판]
'CA':
  capital: [오타와]
  cities: [토론토, 밴쿠버, 몬트리올, 캘거리]
  regions: [퀘벡, 온타리오, 앨버타, 브리티시컬럼비아]
  characters: [加]
'CC': {}
'CD':
  names: [콩고민주공화국, 민주콩고, 콩고]
  capital: [킨샤사]
'CF':
  names: [중앙아프리카공화국]
  capital: [방기]
'CG':
  names: [콩고공화국, 콩고]
  capital: [브라자빌]
'CH':
  capital: [베른]
  cities: [제네바, 취리히, 로잔, 다보스, 바젤]
'CI':
  capital: [야무수크로]
  cities: [아비장]
'CK':
  names: [쿡제도]
  capital: [아바루아]
'CL':
  capital: [산티아고]
'CM':
  capital: [야운데]
'CN':
  names: [중화인민공화국]
  demonyms: [방중, 한중, 미중, 북중]
  capital: [베이징, 북경]
  cities: [상하이, 광저우, 우한, 충칭, 톈진, 청두, 항저우, 난징, 칭다오, 다롄, 선양, 하얼빈, 단둥, 옌볜,
    선전시, 시안시]
  regions: [광둥성, 쓰촨성, 산둥성, 저장성, 장쑤성, 푸젠성, 후베이성, 허난성, 허베이성, 윈난성, 랴오닝성,
    지린성, 헤이룽장성, 하이난, 티베트, 신장위구르, 네이멍구, 내몽골]
  institutions: [전인대, 인민해방군, 위안화, 톈안먼, 중국공산당]
  characters: [中]
'CO':
  capital: [보고타]
  cities: [메데인]
'CR':
  capital: [산호세]
'CU':
  capital: [아바나]
'CV':
  capital: [프라이아]
'CW':
  capital: [빌렘스타트]
'CX': {}
'CY':
  capital: [니코시아]
'CZ':
  capital: [프라하]
'DE':
  capital: [베를린]
  cities: [뮌헨, 프랑크푸르트, 함부르크, 쾰른, 드레스덴, 슈투트가르트, 뒤셀도르프, 도르트문트]
  regions: [바이에른]
  institutions: [분데스리가]
  characters: [獨]
'DJ': {}
'DK':
  capital: [코펜하겐]
'DM':
  names: [도미니카연방]
  capital: [로조]
'DO':
  names: [도미니카공화국]
  capital: [산토도밍고]
'DZ':
  capital: [알제]
'EC':
  capital: [키토]
  regions: [갈라파고스 제도]
'EE':
  capital: [탈린]
'EG':
  capital: [카이로]
  cities: [알렉산드리아, 룩소르]
  regions: [시나이반도, 수에즈]
'EH':
  capital: [엘아이운]
'ER':
  capital: [아스마라]
'ES':
  capital: [마드리드]
  cities: [바르셀로나, 발렌시아, 세비야]
  regions: [카탈루냐, 안달루시아]
  institutions: [라리가]
'ET':
  capital: [아디스아바바]
'FI':
  capital: [헬싱키]
'FJ':
  capital: [수바]
'FK':
  names: [포클랜드]
  capital: [포트스탠리]
'FM':
  capital: [팔리키르]
'FO':
  names: [페로제도]
  capital: [토르스하운]
'FR':
  capital: [파리]
  cities: [마르세유, 리옹, 니스, 보르도, 툴루즈, 스트라스부르, 칸영화제]
  regions: [노르망디]
  institutions: [엘리제궁, 루브르, 에펠탑]
  characters: [佛]
'GA':
  capital: [리브르빌]
'GB':
  names: [잉글랜드]
  capital: [런던]
  cities: [맨체스터, 리버풀, 버밍엄, 에든버러, 글래스고, 옥스퍼드, 케임브리지]
  regions: [스코틀랜드, 웨일스, 북아일랜드]
  institutions: [버킹엄궁, 다우닝가, 프리미어리그, 토트넘, 윔블던]
  characters: [英]
'GD':
  capital: [세인트조지스]
'GE':
  names: [그루지야]
  capital: [트빌리시]
'GF':
  capital: [카옌]
'GG':
  names: [건지섬]
  capital: [세인트피터포트]
'GH':
  capital: [아크라]
'GI': {}
'GL':
  capital: [누크]
'GM':
  capital: [반줄]
'GN':
  capital: [코나크리]
'GP':
  capital: [바스테르]
'GQ':
  names: [적도기니]
  capital: [말라보]
'GR':
  capital: [아테네]
  regions: [크레타, 산토리니]
'GS':
  names: [사우스조지아]
'GT':
  capital: [과테말라시티]
'GU':
  capital: [하갓냐]
'GW':
  capital: [비사우]
'GY':
  capital: [조지타운]
'HK':
  names: [홍콩]
'HM':
  names: [허드섬]
'HN':
  capital: [테구시갈파]
'HR':
  capital: [자그레브]
'HT':
  capital: [포르토프랭스]
'HU':
  capital: [부다페스트]
'ID':
  names: [인니]
  capital: [자카르타]
  cities: [수라바야]
  regions: [발리, 수마트라, 자바섬, 술라웨시]
'IE':
  capital: [더블린]
'IL':
  capital: [예루살렘]
  cities: [텔아비브, 하이파]
  institutions: [모사드, 크네세트]
'IM':
  capital: [더글러스]
'IN':
  names: [인디아]
  demonyms: [인도군, 인도인]
  capital: [뉴델리]
  cities: [델리, 뭄바이, 콜카타, 첸나이, 벵갈루루]
  regions: [카슈미르]
  characters: [印]
'IO':
  names: [차고스 제도]
'IQ':
  capital: [바그다드]
  cities: [모술, 바스라, 아르빌]
'IR':
  capital: [테헤란]
  cities: [이스파한, 나탄즈]
  institutions: [혁명수비대]
'IS':
  capital: [레이캬비크]
'IT':
  capital: [로마]
  cities: [밀라노, 나폴리, 베네치아, 피렌체, 토리노]
  regions: [시칠리아]
  characters: [伊]
'JE':
  names: [저지섬]
  capital: [세인트헬리어]
'JM':
  capital: [킹스턴]
'JO':
  capital: [암만]
'JP':
  demonyms: [방일, 한일, 미일]
  capital: [도쿄]
  cities: [오사카, 교토, 요코하마, 나고야, 후쿠오카, 삿포로, 고베, 히로시마, 나가사키]
  regions: [홋카이도, 오키나와, 후쿠시마, 규슈, 혼슈, 구마모토, 이시카와현, 후지산]
  institutions: [자민당, 자위대, 야스쿠니, 엔화, 닛케이, 일왕]
  characters: [日]
'KE':
  capital: [나이로비]
'KG':
  names: [키르기스]
  capital: [비슈케크]
'KH':
  capital: [프놈펜]
  cities: [시아누크빌, 시엠레아프]
'KI':
  capital: [타라와]
'KM':
  capital: [모로니]
'KN':
  capital: [바스테르]
'KP':
  names: [조선민주주의인민공화국, 북측]
  demonyms: [대북, 방북, 남북, 북중, 북러]
  capital: [평양]
  cities: [신의주, 영변, 풍계리, 동창리, 함흥, 청진, 원산시, 개성공단]
  regions: [함경북도, 함경남도, 평안북도, 평안남도, 황해도, 자강도, 양강도, 금강산]
  institutions: [조선중앙통신, 노동신문, 조선노동당, 조선인민군, 북핵]
  characters: [北, 북]
'KR':
  names: [한국, 남한, 우리나라]
  demonyms: [방한, 한미, 한일, 한중, 남북]
  capital: [서울, 서울특별시]
  cities: [부산, 인천, 대구, 대전, 광주, 울산, 세종시, 수원, 성남, 용인, 고양시, 창원, 청주, 전주, 천안,
    포항, 김해, 안산, 안양, 부천, 평택, 화성시, 남양주, 의정부, 파주, 김포, 시흥, 광명시, 하남, 과천, 춘천,
    원주, 강릉, 속초, 평창, 충주, 제천, 아산, 서산, 당진, 군산, 익산, 목포, 여수, 순천, 광양, 경주, 구미,
    안동, 진주, 통영, 거제, 양산시, 밀양, 서귀포, 판교, 강남, 서초, 송파, 종로, 용산, 마포, 영등포, 여의도,
    광화문, 이태원, 명동, 해운대]
  regions: [경기도, 강원, 충북, 충남, 충청, 충청북도, 충청남도, 전북, 전남, 전라북도, 전라남도, 경북, 경남,
    경상북도, 경상남도, 제주, 호남, 영남, 수도권, 울릉도, 연평도, 백령도, 한강, 설악산, 한라산, 지리산]
  institutions: [청와대, 대통령실, 국회, 국민의힘, 더불어민주당, 조국혁신당, 국정원, 공수처, 헌재, 대검,
    서울중앙지검, 서울중앙지법, 한국은행, 한은, 금감원, 금융위, 공정위, 기재부, 국토부, 행안부, 복지부,
    산업부, 통일부, 질병청, 식약처, 선관위, 합참, 코스피, 코스닥, 민주노총, 한국노총, 코레일, 한전, 수능,
    주한미군, K리그, KBO]
  characters: [韓]
'KW':
  capital: [쿠웨이트시티]
'KY':
  names: [케이맨제도]
  capital: [조지타운]
'KZ':
  names: [카자흐]
  capital: [아스타나]
  cities: [알마티]
'LA':
  capital: [비엔티안]
'LB':
  capital: [베이루트]
  institutions: [헤즈볼라]
'LC':
  capital: [캐스트리스]
'LI':
  capital: [파두츠]
'LK':
  capital: [콜롬보]
'LR':
  capital: [몬로비아]
'LS':
  capital: [마세루]
'LT':
  capital: [빌뉴스]
'LU': {}
'LV':
  capital: [리가]
'LY':
  capital: [트리폴리]
  cities: [벵가지]
'MA':
  capital: [라바트]
  cities: [카사블랑카, 마라케시]
'MC':
  cities: [몬테카를로]
'MD':
  capital: [키시너우]
  regions: [트란스니스트리아]
'ME':
  capital: [포드고리차]
'MF':
  capital: [마리고]
'MG':
  capital: [안타나나리보]
'MH':
  names: [마셜제도]
  capital: [마주로]
'MK':
  names: [마케도니아]
  capital: [스코페]
'ML':
  capital: [바마코]
'MM':
  names: [버마]
  capital: [네피도]
  cities: [양곤, 만달레이]
'MN':
  capital: [울란바토르]
'MO':
  names: [마카오]
'MP':
  capital: [사이판]
'MQ':
  capital: [포르드프랑스]
'MR':
  capital: [누악쇼트]
'MS': {}
'MT':
  capital: [발레타]
'MU':
  capital: [포트루이스]
'MV':
  capital: [말레]
'MW':
  capital: [릴롱궤]
'MX':
  capital: [멕시코시티]
  cities: [칸쿤, 티후아나]
'MY':
  names: [말레이]
  capital: [쿠알라룸푸르]
  cities: [코타키나발루]
'MZ':
  capital: [마푸투]
'NA':
  capital: [빈트후크]
'NC':
  names: [누벨칼레도니]
  capital: [누메아]
'NE':
  capital: [니아메]
'NF': {}
'NG':
  capital: [아부자]
  cities: [라고스]
  institutions: [보코하람]
'NI':
  capital: [마나과]
'NL':
  capital: [암스테르담]
  cities: [헤이그, 로테르담]
'NO':
  capital: [오슬로]
'NP':
  capital: [카트만두]
'NR':
  capital: [야렌]
'NU':
  capital: [알로피]
'NZ':
  capital: [웰링턴]
  cities: [오클랜드, 크라이스트처치]
'OM':
  capital: [무스카트]
'PA':
  capital: [파나마시티]
'PE':
  capital: [리마]
  cities: [마추픽추]
'PF':
  names: [타히티]
  capital: [파페에테]
'PG':
  capital: [포트모르즈비]
'PH':
  capital: [마닐라]
  cities: [세부섬, 보라카이]
  regions: [민다나오, 루손섬]
'PK':
  capital: [이슬라마바드]
  cities: [카라치, 라호르]
'PL':
  capital: [바르샤바]
  cities: [크라쿠프]
'PM':
  capital: [생피에르]
'PN':
  capital: [애덤스타운]
'PR':
  capital: [산후안]
'PS':
  names: [팔레스타인]
  capital: [라말라]
  cities: [가자시티, 라파, 칸유니스, 베들레헴]
  regions: [가자지구, 가자 지구, 서안지구, 요르단강 서안]
  institutions: [하마스, 파타]
'PT':
  capital: [리스본]
  cities: [포르투]
'PW':
  capital: [응게룰무드]
'PY':
  capital: [아순시온]
'QA':
  capital: [도하]
'RE':
  capital: [생드니]
'RO':
  capital: [부쿠레슈티]
'RS':
  capital: [베오그라드]
'RU':
  demonyms: [방러, 북러]
  capital: [모스크바]
  cities: [상트페테르부르크, 블라디보스토크, 소치, 카잔, 쿠르스크, 벨고로드, 하바롭스크]
  regions: [시베리아, 사할린, 연해주, 체첸, 캄차카]
  institutions: [크렘린, 크렘린궁, 가스프롬, 루블화]
  characters: [露, 러]
'RW':
  capital: [키갈리]
'SA':
  names: [사우디]
  capital: [리야드]
  cities: [제다, 메카]
'SB':
  names: [솔로몬제도]
  capital: [호니아라]
'SC': {}
'SD':
  capital: [하르툼]
  regions: [다르푸르]
'SE':
  capital: [스톡홀름]
  cities: [예테보리]
'SG': {}
'SH':
  capital: [제임스타운]
'SI':
  capital: [류블랴나]
'SJ':
  names: [스발바르]
  capital: [롱위에아르뷔엔]
'SK':
  capital: [브라티슬라바]
'SL':
  capital: [프리타운]
'SM': {}
'SN':
  capital: [다카르]
'SO':
  capital: [모가디슈]
'SR':
  capital: [파라마리보]
'SS':
  capital: [주바]
'ST':
  names: [상투메프린시페]
  capital: [상투메]
'SV':
  capital: [산살바도르]
'SX':
  capital: [필립스뷔르흐]
'SY':
  capital: [다마스쿠스]
  cities: [알레포, 이들리브, 홈스, 락까]
'SZ':
  names: [스와질란드]
  capital: [음바바네]
'TC':
  capital: [콕번타운]
'TD':
  capital: [은자메나]
'TF':
  names: [케르겔렌]
'TG':
  capital: [로메]
'TH':
  names: [타일랜드]
  capital: [방콕]
  cities: [치앙마이, 푸껫, 푸켓, 파타야]
'TJ':
  capital: [두샨베]
'TK': {}
'TL':
  capital: [딜리]
'TM':
  capital: [아시가바트]
'TN':
  capital: [튀니스]
'TO':
  capital: [누쿠알로파]
'TR':
  names: [터키]
  capital: [앙카라]
  cities: [이스탄불, 이즈미르, 안탈리아]
'TT':
  names: [트리니다드토바고]
  capital: [포트오브스페인]
'TV':
  capital: [푸나푸티]
'TW':
  names: [타이완]
  capital: [타이베이]
  cities: [가오슝, 타이중, 화롄]
  institutions: [민진당]
  characters: [臺, 台]
'TZ':
  capital: [도도마]
  cities: [다르에스살람]
  regions: [잔지바르]
'UA':
  names: [우크라]
  capital: [키이우, 키예프]
  cities: [하르키우, 오데사, 르비우, 마리우폴, 헤르손, 자포리자, 도네츠크, 루한스크, 바흐무트, 드니프로,
    체르노빌]
  regions: [돈바스, 크림반도, 크름반도]
'UG':
  capital: [캄팔라]
'UM':
  names: [미드웨이섬, 웨이크섬]
'US':
  names: [미합중국]
  demonyms: [미군, 방미, 대미, 한미, 미중, 미일]
  capital: [워싱턴, 워싱턴DC]
  cities: [뉴욕, 로스앤젤레스, LA, 샌프란시스코, 시카고, 보스턴, 시애틀, 휴스턴, 댈러스, 마이애미,
    디트로이트, 필라델피아, 애틀랜타, 라스베이거스, 샌디에이고, 뉴올리언스, 맨해튼, 할리우드, 실리콘밸리]
  regions: [앨라배마, 알래스카, 애리조나, 아칸소, 캘리포니아, 콜로라도, 코네티컷, 델라웨어, 플로리다,
    조지아주, 하와이, 아이다호, 일리노이, 인디애나, 아이오와, 캔자스, 켄터키, 루이지애나, 메인주, 메릴랜드,
    매사추세츠, 미시간, 미네소타, 미시시피, 미주리, 몬태나, 네브래스카, 네바다, 뉴햄프셔, 뉴저지, 뉴멕시코,
    노스캐롤라이나, 사우스캐롤라이나, 노스다코타, 사우스다코타, 오하이오, 오클라호마, 오리건, 펜실베이니아,
    로드아일랜드, 테네시, 텍사스, 유타, 버몬트, 버지니아, 웨스트버지니아, 위스콘신, 와이오밍]
  institutions: [백악관, 펜타곤, 국무부, 연준, 공화당, 월가, 나스닥, 뉴욕증시, 메이저리그, FBI, CIA, NASA,
    FOMC]
  characters: [美, 미]
'UY':
  capital: [몬테비데오]
'UZ':
  names: [우즈벡, 우즈베크]
  capital: [타슈켄트]
  cities: [사마르칸트]
'VA':
  names: [바티칸, 교황청]
'VC':
  capital: [킹스타운]
'VE':
  capital: [카라카스]
'VG':
  capital: [로드타운]
'VI':
  capital: [샬럿아말리에]
'VN':
  capital: [하노이]
  cities: [호찌민, 호치민, 다낭, 나트랑]
  characters: [越]
'VU':
  capital: [포트빌라]
'WF':
  capital: [마타우투]
'WS':
  capital: [아피아]
'XK':
  capital: [프리슈티나]
'YE':
  capital: [사나]
  cities: [아덴, 호데이다]
  institutions: [후티]
'YT':
  capital: [마무주]
'ZA':
  names: [남아공, 남아프리카공화국]
  capital: [프리토리아]
  cities: [케이프타운, 요하네스버그, 더반]
'ZM':
  capital: [루사카]
'ZW':
  capital: [하라레]
