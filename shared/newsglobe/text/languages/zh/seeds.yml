# Chinese seeds. CLDR's name of each country is added when they are loaded.
'AD':
  capital: [安道尔城, 安道爾城]
'AE':
  names: [阿联酋, 阿聯酋, 阿聯]
  capital: [阿布扎比, 阿布達比]
  cities: [迪拜, 杜拜]
'AF':
  capital: [喀布尔, 喀布爾]
  cities: [坎大哈]
  institutions: [塔利班, 神學士]
'AG':
  names: [安提瓜]
  capital: [圣约翰, 聖約翰]
'AI': {}
'AL':
  capital: [地拉那]
'AM':
  capital: [埃里温, 埃里溫, 葉里溫]
'AO':
  capital: [罗安达, 羅安達]
'AQ':
  names: [南极, 南極]
'AR':
  capital: [布宜诺斯艾利斯, 布宜諾斯艾利斯]
'AS':
  capital: [帕果帕果]
'AT':
  capital: [维也纳, 維也納]
  cities: [萨尔茨堡, 薩爾茨堡, 薩爾斯堡]
'AU':
  names: [澳大利亞]
  capital: [堪培拉, 坎培拉]
  cities: [悉尼, 墨尔本, 墨爾本, 布里斯班, 珀斯, 雪梨]
  regions: [昆士兰, 昆士蘭, 新南威尔士, 新南威爾士, 新南威爾斯, 塔斯马尼亚, 塔斯馬尼亞]
  characters: [澳]
'AW':
  capital: [奥拉涅斯塔德, 奧拉涅斯塔德]
'AX':
  capital: [玛丽港, 瑪麗港]
'AZ':
  capital: [巴库, 巴庫]
  regions: [纳卡地区, 納卡地區]
'BA':
  names: [波黑, 波斯尼亚, 波斯尼亞, 波士尼亞]
  capital: [萨拉热窝, 薩拉熱窩, 塞拉耶佛]
'BB':
  capital: [布里奇敦]
'BD':
  capital: [达卡, 達卡]
'BE':
  capital: [布鲁塞尔, 布魯塞爾]
  cities: [安特卫普, 安特衛普]
'BF':
  capital: [瓦加杜古]
'BG':
  capital: [索非亚, 索非亞]
'BH':
  capital: [麦纳麦, 麥納麥]
'BI':
  capital: [基特加]
  cities: [布琼布拉, 布瓊布拉]
'BJ':
  capital: [波多诺伏, 波多諾伏]
'BL':
  capital: [古斯塔维亚, 古斯塔維亞]
'BM':
  capital: [汉密尔顿, 漢密爾頓]
'BN':
  capital: [斯里巴加湾, 斯里巴加灣]
'BO':
  capital: [拉巴斯, 苏克雷, 蘇克雷]
'BQ':
  names: [博奈尔, 博奈爾]
'BR':
  capital: [巴西利亚, 巴西利亞]
  cities: [里约热内卢, 里約熱內盧, 里约, 里約, 圣保罗, 聖保羅]
'BS':
  capital: [拿骚, 拿騷]
'BT':
  capital: [廷布]
'BV': {}
'BW':
  capital: [哈博罗内, 哈博羅內]
'BY':
  names: [白俄, 白罗斯, 白羅斯]
  capital: [明斯克]
'BZ':
  capital: [贝尔莫潘, 貝爾莫潘]
'CA':
  capital: [渥太华, 渥太華]
  cities: [多伦多, 多倫多, 温哥华, 溫哥華, 蒙特利尔, 蒙特利爾, 蒙特婁, 滿地可, 卡尔加里, 卡爾加里]
  regions: [魁北克, 安大略, 不列颠哥伦比亚, 不列顛哥倫比亞, 卑詩]
  characters: [加]
'CC':
  names: [科科斯群岛, 科科斯群島]
'CD':
  names: [刚果民主共和国, 剛果民主共和國, 民主刚果, 民主剛果, 刚果金, 剛果金, 刚果, 剛果]
  capital: [金沙萨, 金沙薩, 金夏沙]
'CF':
  capital: [班吉]
'CG':
  names: [刚果共和国, 剛果共和國, 刚果, 剛果]
  capital: [布拉柴维尔, 布拉柴維爾]
'CH':
  capital: [伯尔尼, 伯爾尼, 伯恩]
  cities: [日内瓦, 日內瓦, 苏黎世, 蘇黎世, 洛桑, 达沃斯, 達沃斯]
'CI':
  capital: [亚穆苏克罗, 亞穆蘇克羅]
  cities: [阿比让, 阿比讓]
'CK':
  capital: [阿瓦鲁阿, 阿瓦魯阿]
'CL':
  capital: [圣地亚哥, 聖地亞哥]
'CM':
  capital: [雅温得, 雅溫得]
'CN':
  names: [中华人民共和国, 中華人民共和國, 中国大陆, 中國大陸, 大陆, 大陸, 内地, 內地]
  demonyms: [中方, 陸方, 陸客, 陸媒]
  capital: [北京]
  cities: [上海, 天津, 重庆, 重慶, 广州, 廣州, 深圳, 武汉, 武漢, 成都, 南京, 杭州, 西安, 苏州, 蘇州, 郑州,
    鄭州, 长沙, 長沙, 沈阳, 瀋陽, 青岛, 青島, 济南, 濟南, 哈尔滨, 哈爾濱, 长春, 長春, 大连, 大連, 厦门,
    廈門, 福州, 合肥, 南昌, 昆明, 贵阳, 貴陽, 南宁, 南寧, 海口, 三亚, 三亞, 太原, 石家庄, 石家莊, 兰州,
    蘭州, 西宁, 西寧, 银川, 銀川, 乌鲁木齐, 烏魯木齊, 拉萨, 拉薩, 呼和浩特, 宁波, 寧波, 无锡, 無錫, 温州,
    溫州, 东莞, 東莞, 佛山, 珠海, 汕头, 汕頭, 泉州, 烟台, 煙台, 徐州, 常州, 南通, 扬州, 揚州, 绍兴, 紹興,
    义乌, 義烏, 洛阳, 洛陽, 唐山, 保定, 桂林, 宜昌, 襄阳, 襄陽, 喀什, 包头, 包頭, 鄂尔多斯, 鄂爾多斯, 浦东,
    浦東, 雄安]
  regions: [河北, 山西, 辽宁, 遼寧, 吉林, 黑龙江, 黑龍江, 江苏, 江蘇, 浙江, 安徽, 福建, 江西, 山东, 山東,
    河南, 湖北, 湖南, 广东, 廣東, 海南, 四川, 贵州, 貴州, 云南, 雲南, 陕西, 陝西, 甘肃, 甘肅, 青海, 内蒙古,
    內蒙古, 内蒙, 內蒙, 广西, 廣西, 西藏, 宁夏, 寧夏, 新疆, 长三角, 長三角, 珠三角, 京津冀, 长江, 長江,
    黄河, 黃河, 华北, 華北, 华南, 華南, 华东, 華東]
  institutions: [中共, 国务院, 國務院, 全国人大, 全國人大, 全国政协, 全國政協, 中纪委, 中紀委, 中央军委,
    中央軍委, 中南海, 天安门, 天安門, 解放军, 解放軍, 共軍, 国台办, 國台辦, 发改委, 發改委, 工信部, 证监会,
    證監會, 卫健委, 衛健委, 人民币, 人民幣, 沪指, 滬指, A股, 省委, 市委, 县委, 縣委]
  characters: [中, 华, 華]
'CO':
  capital: [波哥大]
  cities: [麦德林, 麥德林]
'CR':
  names: [哥斯達黎加]
  capital: [圣何塞, 聖何塞]
'CU':
  capital: [哈瓦那]
'CV':
  capital: [普拉亚, 普拉亞]
'CW':
  capital: [威廉斯塔德]
'CX': {}
'CY':
  capital: [尼科西亚, 尼科西亞]
'CZ':
  capital: [布拉格]
'DE':
  capital: [柏林]
  cities: [慕尼黑, 法兰克福, 法蘭克福, 汉堡, 漢堡, 科隆, 斯图加特, 斯圖加特, 杜塞尔多夫, 杜塞爾多夫,
    莱比锡, 萊比錫]
  regions: [巴伐利亚, 巴伐利亞]
  institutions: [德甲]
  characters: [德]
'DJ': {}
'DK':
  capital: [哥本哈根]
'DM':
  capital: [罗索, 羅索]
'DO':
  names: [多米尼加, 多明尼加]
  capital: [圣多明各, 聖多明各]
'DZ':
  capital: [阿尔及尔, 阿爾及爾]
'EC':
  capital: [基多]
'EE':
  capital: [塔林]
'EG':
  capital: [开罗, 開羅]
  cities: [卢克索, 盧克索, 亚历山大港, 亞歷山大港]
  regions: [西奈, 苏伊士运河, 蘇伊士運河]
'EH':
  capital: [阿尤恩]
'ER':
  capital: [阿斯马拉, 阿斯馬拉]
'ES':
  capital: [马德里, 馬德里]
  cities: [巴塞罗那, 巴塞羅那, 巴塞隆納, 巴塞隆拿, 瓦伦西亚, 瓦倫西亞, 塞维利亚, 塞維利亞]
  regions: [加泰罗尼亚, 加泰羅尼亞, 加泰隆尼亞, 加那利群岛, 加那利群島]
  institutions: [西甲]
'ET':
  names: [埃塞]
  capital: [亚的斯亚贝巴, 亞的斯亞貝巴, 阿迪斯阿貝巴]
'FI':
  capital: [赫尔辛基, 赫爾辛基]
'FJ':
  capital: [苏瓦, 蘇瓦]
'FK':
  names: [马尔维纳斯群岛, 馬爾維納斯群島]
  capital: [斯坦利港]
'FM':
  capital: [帕利基尔, 帕利基爾]
'FO':
  capital: [托尔斯港, 托爾斯港]
'FR':
  names: [法兰西, 法蘭西]
  capital: [巴黎]
  cities: [马赛, 馬賽, 里昂, 戛纳, 戛納, 坎城, 康城影展, 波尔多, 波爾多, 图卢兹, 圖盧茲, 斯特拉斯堡, 尼斯]
  regions: [诺曼底, 諾曼底, 科西嘉]
  institutions: [爱丽舍宫, 愛麗捨宮, 卢浮宫, 盧浮宮, 羅浮宮, 埃菲尔铁塔, 埃菲爾鐵塔]
  characters: [法]
'GA':
  capital: [利伯维尔, 利伯維爾]
'GB':
  names: [英格兰, 英格蘭, 大不列颠, 大不列顛, 英伦, 英倫]
  capital: [伦敦, 倫敦]
  cities: [曼彻斯特, 曼徹斯特, 利物浦, 伯明翰, 爱丁堡, 愛丁堡, 格拉斯哥, 牛津, 剑桥, 劍橋]
  regions: [苏格兰, 蘇格蘭, 威尔士, 威爾士, 威爾斯, 北爱尔兰, 北愛爾蘭]
  institutions: [唐宁街, 唐寧街, 白金汉宫, 白金漢宮, 英超, 英镑, 英鎊]
  characters: [英]
'GD':
  capital: [圣乔治, 聖喬治]
'GE':
  capital: [第比利斯, 提比里斯]
  regions: [阿布哈兹, 阿布哈茲, 南奥塞梯, 南奧塞梯]
'GF':
  capital: [卡宴]
'GG':
  names: [根西]
  capital: [圣彼得港, 聖彼得港]
'GH':
  capital: [阿克拉]
'GI': {}
'GL':
  capital: [努克]
'GM':
  capital: [班珠尔, 班珠爾]
'GN':
  capital: [科纳克里, 科納克里]
'GP':
  capital: [巴斯特尔, 巴斯特爾]
'GQ':
  capital: [马拉博, 馬拉博]
'GR':
  capital: [雅典]
  regions: [克里特]
'GS':
  names: [南乔治亚岛, 南喬治亞島]
'GT': {}
'GU':
  capital: [阿加尼亚, 阿加尼亞]
'GW':
  capital: [比绍, 比紹]
'GY':
  capital: [乔治敦, 喬治敦]
'HK':
  names: [香港, 中国香港, 中國香港, 本港]
  demonyms: [港人]
  cities: [九龙, 九龍, 新界, 港岛, 港島, 旺角, 尖沙咀, 铜锣湾, 銅鑼灣, 湾仔, 灣仔, 沙田, 元朗, 屯门, 屯門,
    荃湾, 荃灣, 观塘, 觀塘, 深水埗, 将军澳, 將軍澳, 大屿山, 大嶼山, 油麻地, 黄大仙, 黃大仙, 大埔, 葵涌,
    天水围, 天水圍, 东涌, 東涌]
  institutions: [港府, 港铁, 港鐵, 港股, 港交所, 恒指, 恒生指数, 恒生指數, 立法会, 立法會, 廉政公署,
    医管局, 醫管局]
  characters: [港]
'HM':
  names: [赫德岛, 赫德島]
'HN':
  capital: [特古西加尔巴, 特古西加爾巴]
'HR':
  capital: [萨格勒布, 薩格勒布]
'HT':
  capital: [太子港]
'HU':
  capital: [布达佩斯, 布達佩斯]
'ID':
  names: [印度尼西亞]
  capital: [雅加达, 雅加達]
  cities: [泗水, 万隆, 萬隆]
  regions: [巴厘岛, 巴厘島, 峇里島, 苏门答腊, 蘇門答臘, 爪哇, 苏拉威西, 蘇拉威西]
'IE':
  capital: [都柏林]
'IL':
  demonyms: [以军, 以軍]
  capital: [耶路撒冷]
  cities: [特拉维夫, 特拉維夫, 台拉維夫, 海法]
  institutions: [摩萨德, 摩薩德]
'IM':
  capital: [道格拉斯]
'IN':
  capital: [新德里]
  cities: [孟买, 孟買, 加尔各答, 加爾各答, 班加罗尔, 班加羅爾, 金奈]
  regions: [克什米尔, 克什米爾, 喀什米爾, 北方邦]
  characters: [印]
'IO':
  names: [查戈斯群岛, 查戈斯群島]
'IQ':
  capital: [巴格达, 巴格達]
  cities: [摩苏尔, 摩蘇爾, 巴士拉, 埃尔比勒, 埃爾比勒]
'IR':
  capital: [德黑兰, 德黑蘭]
  cities: [伊斯法罕]
  institutions: [革命卫队, 革命衛隊]
'IS':
  capital: [雷克雅未克, 雷克雅維克]
'IT':
  capital: [罗马, 羅馬]
  cities: [米兰, 米蘭, 威尼斯, 那不勒斯, 拿坡里, 佛罗伦萨, 佛羅倫薩, 佛羅倫斯, 都灵, 都靈, 杜林]
  regions: [西西里]
  institutions: [意甲]
'JE':
  capital: [圣赫利尔, 聖赫利爾]
'JM':
  capital: [金斯敦]
'JO':
  capital: [安曼]
'JP':
  demonyms: [日方, 日媒, 日企]
  capital: [东京, 東京]
  cities: [大阪, 京都, 横滨, 橫濱, 名古屋, 神户, 神戶, 福冈, 福岡, 札幌, 广岛, 廣島, 长崎, 長崎, 仙台, 奈良]
  regions: [北海道, 冲绳, 沖繩, 福岛, 福島, 熊本, 本州岛, 本州島, 九州岛, 九州島, 能登, 富士山]
  institutions: [自民党, 自民黨, 自卫队, 自衛隊, 靖国神社, 靖國神社, 日元, 日圓, 日经指数, 日經指數]
  characters: [日]
'KE':
  names: [肯雅]
  capital: [内罗毕, 內羅畢, 奈洛比]
  cities: [蒙巴萨, 蒙巴薩]
'KG':
  names: [吉尔吉斯]
  capital: [比什凯克, 比什凱克]
'KH':
  capital: [金边, 金邊]
  cities: [西哈努克, 暹粒, 吴哥, 吳哥]
'KI':
  capital: [塔拉瓦]
'KM':
  capital: [莫罗尼, 莫羅尼]
'KN':
  capital: [巴斯特尔, 巴斯特爾]
'KP':
  names: [北朝鲜, 北朝鮮, 北韩, 朝鮮]
  capital: [平壤]
  cities: [宁边, 寧邊, 新义州, 新義州]
  institutions: [朝中社]
  characters: [朝]
'KR':
  names: [南韩, 韓國, 大韩民国, 大韓民國]
  capital: [首尔, 首爾, 汉城, 漢城]
  cities: [釜山, 仁川, 大邱, 光州, 平昌]
  regions: [济州, 濟州, 京畿道]
  institutions: [青瓦台, 韩元, 韓元]
  characters: [韩, 韓]
'KW': {}
'KY':
  names: [开曼, 開曼]
  capital: [乔治敦, 喬治敦]
'KZ':
  names: [哈萨克]
  capital: [阿斯塔纳, 阿斯塔納]
  cities: [阿拉木图, 阿拉木圖]
'LA':
  capital: [万象, 萬象, 永珍]
  cities: [琅勃拉邦]
'LB':
  capital: [贝鲁特, 貝魯特]
  institutions: [真主党, 真主黨]
'LC':
  capital: [卡斯特里]
'LI':
  capital: [瓦杜兹, 瓦杜茲]
'LK':
  capital: [科伦坡, 科倫坡, 可倫坡]
'LR':
  capital: [蒙罗维亚, 蒙羅維亞]
'LS':
  capital: [马塞卢, 馬塞盧]
'LT':
  capital: [维尔纽斯, 維爾紐斯]
'LU': {}
'LV':
  capital: [里加]
'LY':
  capital: [的黎波里]
  cities: [班加西]
'MA':
  capital: [拉巴特]
  cities: [卡萨布兰卡, 卡薩布蘭卡, 马拉喀什, 馬拉喀什]
'MC':
  cities: [蒙特卡洛]
'MD':
  capital: [基希讷乌, 基希訥烏]
'ME':
  capital: [波德戈里察]
'MF':
  capital: [马里戈, 馬里戈]
'MG':
  capital: [塔那那利佛]
'MH':
  names: [马绍尔, 馬紹爾]
  capital: [马朱罗, 馬朱羅]
'MK':
  names: [马其顿, 馬其頓]
  capital: [斯科普里]
'ML':
  capital: [巴马科, 巴馬科]
'MM':
  capital: [内比都, 內比都, 奈比多]
  cities: [仰光, 曼德勒, 妙瓦底]
  regions: [缅北, 緬北, 若开邦, 若開邦, 掸邦, 撣邦]
  characters: [缅, 緬]
'MN':
  names: [蒙古国, 蒙古國, 外蒙古]
  capital: [乌兰巴托, 烏蘭巴托]
'MO':
  names: [澳门, 澳門, 中国澳门, 中國澳門]
  cities: [氹仔, 路环, 路環]
'MP':
  capital: [塞班]
'MQ':
  capital: [法兰西堡, 法蘭西堡]
'MR':
  capital: [努瓦克肖特]
'MS': {}
'MT':
  capital: [瓦莱塔, 瓦萊塔]
'MU':
  names: [毛里裘斯]
  capital: [路易港]
'MV':
  names: [馬爾代夫]
  capital: [马累, 馬累]
'MW':
  capital: [利隆圭]
'MX':
  capital: [墨西哥城]
  cities: [坎昆, 蒂华纳, 蒂華納]
'MY':
  names: [大马, 大馬]
  capital: [吉隆坡]
  cities: [槟城, 檳城, 新山, 怡保, 马六甲, 馬六甲, 布城, 古晋, 古晉, 亚庇, 亞庇]
  regions: [雪兰莪, 雪蘭莪, 柔佛, 沙巴, 砂拉越, 吉打, 吉兰丹, 吉蘭丹, 彭亨, 登嘉楼, 登嘉樓, 森美兰, 森美蘭,
    霹雳州, 霹靂州]
  institutions: [巫统, 巫統, 令吉]
'MZ':
  capital: [马普托, 馬普托]
'NA':
  capital: [温得和克, 溫得和克]
'NC':
  capital: [努美阿]
'NE':
  capital: [尼亚美, 尼亞美]
'NF': {}
'NG':
  names: [尼日利亞]
  capital: [阿布贾, 阿布賈]
  cities: [拉各斯]
  institutions: [博科圣地, 博科聖地]
'NI':
  capital: [马那瓜, 馬那瓜]
'NL':
  capital: [阿姆斯特丹]
  cities: [海牙, 鹿特丹]
'NO':
  capital: [奥斯陆, 奧斯陸]
'NP':
  capital: [加德满都, 加德滿都]
'NR':
  capital: [亚伦, 亞倫]
'NU':
  capital: [阿洛菲]
'NZ':
  names: [新西蘭]
  capital: [惠灵顿, 惠靈頓, 威靈頓]
  cities: [奥克兰, 奧克蘭, 基督城]
'OM':
  capital: [马斯喀特, 馬斯喀特]
'PA': {}
'PE':
  capital: [利马, 利馬]
  cities: [马丘比丘, 馬丘比丘]
'PF':
  names: [大溪地, 塔希提]
  capital: [帕皮提]
'PG':
  names: [巴新, 巴紐]
  capital: [莫尔斯比港, 莫爾斯比港]
'PH':
  capital: [马尼拉, 馬尼拉]
  cities: [宿务, 宿務, 宿霧, 达沃, 達沃]
  regions: [吕宋, 呂宋, 棉兰老, 棉蘭老, 民答那峨]
  characters: [菲]
'PK':
  capital: [伊斯兰堡, 伊斯蘭堡, 伊斯蘭馬巴德]
  cities: [卡拉奇, 喀拉蚩, 拉合尔, 拉合爾, 白沙瓦]
  regions: [俾路支]
'PL':
  capital: [华沙, 華沙]
  cities: [克拉科夫]
'PM':
  capital: [圣皮埃尔, 聖皮埃爾]
'PN':
  capital: [亚当斯敦, 亞當斯敦]
'PR':
  capital: [圣胡安, 聖胡安]
'PS':
  names: [巴勒斯坦]
  capital: [拉姆安拉, 拉马拉, 拉馬拉]
  cities: [加沙, 加薩, 拉法, 汗尤尼斯, 杰宁, 傑寧, 伯利恒, 伯利恆]
  regions: [约旦河西岸, 約旦河西岸]
  institutions: [哈马斯, 哈馬斯, 哈瑪斯, 法塔赫]
'PT':
  capital: [里斯本]
  cities: [波尔图, 波爾圖]
'PW':
  capital: [恩吉鲁穆德, 恩吉魯穆德]
'PY':
  capital: [亚松森, 亞松森]
'QA':
  names: [卡塔爾]
  capital: [多哈, 杜哈]
'RE':
  capital: [圣但尼, 聖但尼]
'RO':
  capital: [布加勒斯特]
'RS':
  capital: [贝尔格莱德, 貝爾格萊德, 貝爾格勒]
'RU':
  names: [俄国, 俄國, 俄联邦, 俄聯邦]
  demonyms: [俄军, 俄軍, 俄方]
  capital: [莫斯科]
  cities: [圣彼得堡, 聖彼得堡, 符拉迪沃斯托克, 海参崴, 海參崴, 索契, 喀山, 库尔斯克, 庫爾斯克, 别尔哥罗德,
    別爾哥羅德, 叶卡捷琳堡, 葉卡捷琳堡]
  regions: [西伯利亚, 西伯利亞, 车臣, 車臣, 堪察加, 萨哈林, 薩哈林, 库页岛, 庫頁島]
  institutions: [克里姆林宫, 克里姆林宮, 克宫, 克宮, 国家杜马, 國家杜馬, 卢布, 盧布]
  characters: [俄]
'RW':
  capital: [基加利]
'SA':
  names: [沙特, 沙烏地]
  capital: [利雅得, 利雅德]
  cities: [吉达, 吉達, 麦加, 麥加, 麦地那, 麥地那]
'SB':
  capital: [霍尼亚拉, 霍尼亞拉]
'SC': {}
'SD':
  capital: [喀土穆]
  regions: [达尔富尔, 達爾富爾]
'SE':
  capital: [斯德哥尔摩, 斯德哥爾摩]
  cities: [哥德堡]
'SG':
  names: [狮城, 獅城, 星国, 星國]
  cities: [樟宜, 裕廊, 淡滨尼, 淡濱尼, 圣淘沙, 聖淘沙, 宏茂桥, 宏茂橋]
  institutions: [建屋局]
'SH':
  capital: [詹姆斯敦]
'SI':
  capital: [卢布尔雅那, 盧布爾雅那]
'SJ':
  names: [斯瓦尔巴, 斯瓦爾巴]
  capital: [朗伊尔城, 朗伊爾城]
'SK':
  capital: [布拉迪斯拉发, 布拉迪斯拉發]
'SL':
  capital: [弗里敦]
'SM': {}
'SN':
  capital: [达喀尔, 達喀爾]
'SO':
  capital: [摩加迪沙]
  regions: [索馬利蘭]
'SR':
  capital: [帕拉马里博, 帕拉馬里博]
'SS':
  capital: [朱巴]
'ST':
  capital: [圣多美, 聖多美]
'SV':
  capital: [圣萨尔瓦多, 聖薩爾瓦多]
'SX':
  capital: [菲利普斯堡]
'SY':
  capital: [大马士革, 大馬士革]
  cities: [阿勒颇, 阿勒頗, 伊德利卜, 霍姆斯, 拉塔基亚, 拉塔基亞]
  characters: [叙, 敘]
'SZ':
  names: [埃斯瓦蒂尼]
  capital: [姆巴巴内, 姆巴巴內]
'TC':
  capital: [科伯恩城]
'TD':
  capital: [恩贾梅纳, 恩賈梅納]
'TF':
  names: [凯尔盖朗, 凱爾蓋朗]
'TG':
  capital: [洛美]
'TH':
  capital: [曼谷]
  cities: [清迈, 清邁, 普吉, 布吉島, 芭提雅, 芭達雅]
  institutions: [泰铢, 泰銖]
  characters: [泰]
'TJ':
  capital: [杜尚别, 杜尚別]
'TK': {}
'TL':
  capital: [帝力]
'TM':
  capital: [阿什哈巴德]
'TN': {}
'TO':
  names: [湯加]
  capital: [努库阿洛法, 努庫阿洛法]
'TR':
  capital: [安卡拉]
  cities: [伊斯坦布尔, 伊斯坦布爾, 伊斯坦堡, 伊兹密尔, 伊茲密爾]
'TT':
  capital: [西班牙港]
'TV':
  capital: [富纳富提, 富納富提]
'TW':
  names: [臺灣, 中华民国, 中華民國, 中国台湾, 中國台灣, 全台]
  capital: [台北, 臺北]
  cities: [新北, 桃园, 桃園, 台中, 臺中, 台南, 臺南, 高雄, 基隆, 新竹, 嘉义, 嘉義, 苗栗, 彰化, 南投, 云林,
    雲林, 屏东, 屏東, 宜兰, 宜蘭, 花莲, 花蓮, 台东, 台東, 臺東, 澎湖, 金门, 金門, 马祖, 馬祖, 北市, 板桥,
    板橋, 中坜, 中壢, 淡水区, 淡水區, 垦丁, 墾丁]
  regions: [阿里山, 日月潭]
  institutions: [立法院, 立委, 行政院, 监察院, 監察院, 陆委会, 陸委會, 海基会, 海基會, 民进党, 民進黨,
    国民党, 國民黨, 民众党, 民眾黨, 卫福部, 衛福部, 金管会, 金管會, 健保署, 台铁, 台鐵, 台电, 台電, 台股,
    台积电, 台積電, 新台币, 新台幣]
  characters: [台]
'TZ':
  capital: [多多马, 多多馬]
  cities: [达累斯萨拉姆, 達累斯薩拉姆]
  regions: [桑给巴尔, 桑給巴爾]
'UA':
  demonyms: [乌军, 烏軍, 乌方, 烏方]
  capital: [基辅, 基輔]
  cities: [哈尔科夫, 哈爾科夫, 敖德萨, 敖德薩, 利沃夫, 马里乌波尔, 馬里烏波爾, 馬立波, 赫尔松, 赫爾松,
    扎波罗热, 扎波羅熱, 札波羅熱, 顿涅茨克, 頓涅茨克, 頓內茨克, 卢甘斯克, 盧甘斯克, 巴赫穆特, 切尔诺贝利,
    切爾諾貝利, 車諾比]
  regions: [克里米亚, 克里米亞, 顿巴斯, 頓巴斯]
  characters: [乌, 烏]
'UG':
  capital: [坎帕拉]
'UM':
  names: [中途岛, 中途島, 威克岛, 威克島]
'US':
  names: [美利坚, 美利堅, 全美]
  demonyms: [美方, 美军, 美軍, 美媒]
  capital: [华盛顿, 華盛頓, 华府, 華府]
  cities: [纽约, 紐約, 洛杉矶, 洛杉磯, 旧金山, 舊金山, 三藩市, 芝加哥, 波士顿, 波士頓, 西雅图, 西雅圖,
    休斯敦, 休士頓, 休斯顿, 休斯頓, 达拉斯, 達拉斯, 迈阿密, 邁阿密, 底特律, 费城, 費城, 亚特兰大, 亞特蘭大,
    拉斯维加斯, 拉斯維加斯, 新奥尔良, 新奧爾良, 紐奧良, 曼哈顿, 曼哈頓, 好莱坞, 好萊塢, 荷里活, 硅谷, 矽谷]
  regions: [加州, 加利福尼亚, 加利福尼亞, 得州, 德州, 得克萨斯, 得克薩斯, 德克萨斯, 德克薩斯, 佛州,
    佛罗里达, 佛羅里達, 宾州, 賓州, 宾夕法尼亚, 賓夕法尼亞, 夏威夷, 阿拉斯加, 亚利桑那, 亞利桑那, 阿肯色,
    亚拉巴马, 亞拉巴馬, 阿拉巴马, 阿拉巴馬, 科罗拉多, 科羅拉多, 康涅狄格, 特拉华, 特拉華, 佐治亚州,
    佐治亞州, 喬治亞州, 爱达荷, 愛達荷, 伊利诺伊, 伊利諾伊, 伊利諾, 印第安纳, 印第安納, 艾奥瓦, 艾奧瓦,
    爱荷华, 愛荷華, 堪萨斯, 堪薩斯, 肯塔基, 路易斯安那, 缅因, 緬因, 马里兰, 馬里蘭, 马萨诸塞, 馬薩諸塞,
    麻州, 密歇根, 密西根, 明尼苏达, 明尼蘇達, 密西西比, 密苏里, 密蘇里, 蒙大拿, 内布拉斯加, 內布拉斯加,
    内华达, 內華達, 新罕布什尔, 新罕布什爾, 新泽西, 新澤西, 紐澤西, 新墨西哥, 北卡罗来纳, 北卡羅來納,
    南卡罗来纳, 南卡羅來納, 北达科他, 北達科他, 南达科他, 南達科他, 俄亥俄, 俄克拉何马, 俄克拉何馬,
    奧克拉荷馬, 俄勒冈, 俄勒岡, 奧勒岡, 罗得岛州, 羅得島州, 田纳西, 田納西, 犹他, 猶他, 佛蒙特, 弗吉尼亚,
    弗吉尼亞, 維吉尼亞, 威斯康星, 威斯康辛, 怀俄明, 懷俄明, 新英格兰, 新英格蘭]
  institutions: [白宫, 白宮, 五角大楼, 五角大樓, 国会山, 國會山, 美联储, 美聯儲, 聯準會, 联邦调查局,
    聯邦調查局, 中情局, 共和党, 共和黨, 华尔街, 華爾街, 美股, 纳斯达克, 納斯達克, 那斯達克, FBI, NASA]
  characters: [美]
'UY':
  capital: [蒙得维的亚, 蒙得維的亞]
'UZ':
  names: [乌兹别克]
  capital: [塔什干]
  cities: [撒马尔罕, 撒馬爾罕]
'VA':
  names: [教廷, 罗马教皇, 羅馬教皇]
'VC':
  names: [圣文森特, 聖文森特]
  capital: [金斯敦]
'VE':
  capital: [加拉加斯, 卡拉卡斯]
'VG':
  names: [英属维京群岛]
  capital: [罗德城, 羅德城]
'VI':
  capital: [夏洛特阿马利亚, 夏洛特阿馬利亞]
'VN':
  capital: [河内, 河內]
  cities: [胡志明市, 岘港, 峴港, 芽庄, 芽莊]
  characters: [越]
'VU':
  capital: [维拉港, 維拉港]
'WF':
  capital: [马塔乌图, 馬塔烏圖]
'WS':
  capital: [阿皮亚, 阿皮亞]
'XK':
  capital: [普里什蒂纳, 普里什蒂納]
'YE':
  names: [也門]
  capital: [萨那, 薩那]
  cities: [亚丁, 亞丁, 荷台达, 荷台達]
  institutions: [胡塞]
'YT':
  capital: [马穆楚, 馬穆楚]
'ZA':
  capital: [比勒陀利亚, 比勒陀利亞]
  cities: [开普敦, 開普敦, 约翰内斯堡, 約翰內斯堡, 約翰尼斯堡, 德班]
'ZM':
  capital: [卢萨卡, 盧薩卡]
'ZW':
  capital: [哈拉雷]
