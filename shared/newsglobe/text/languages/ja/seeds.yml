# Japanese seeds. CLDR's name of each country is added when they are loaded.
'AD':
  capital: [アンドララベリャ]
'AE':
  names: [UAE]
  capital: [アブダビ]
  cities: [ドバイ]
'AF':
  names: [アフガン]
  capital: [カブール]
  cities: [カンダハル, クンドゥズ, ジャララバード]
  institutions: [タリバン, タリバーン]
'AG':
  capital: [セントジョンズ]
'AI':
  capital: [ザ・バレー]
'AL':
  capital: [ティラナ]
'AM':
  capital: [エレバン]
'AO':
  capital: [ルアンダ]
'AQ':
  names: [南極大陸]
'AR':
  capital: [ブエノスアイレス]
'AS':
  capital: [パゴパゴ]
'AT':
  capital: [ウィーン]
  cities: [ザルツブルク]
'AU':
  names: [豪州]
  capital: [キャンベラ]
  cities: [シドニー, メルボルン, ブリスベン, パース, アデレード]
  regions: [クイーンズランド, ニューサウスウェールズ, タスマニア]
  characters: [豪]
'AW':
  capital: [オラニエスタッド]
'AX':
  capital: [マリエハムン]
'AZ':
  capital: [バクー]
  regions: [ナゴルノカラバフ, ナゴルノ・カラバフ]
'BA':
  names: [ボスニア]
  capital: [サラエボ]
'BB':
  capital: [ブリッジタウン]
'BD':
  names: [バングラ]
  capital: [ダッカ]
  cities: [チッタゴン]
'BE':
  capital: [ブリュッセル]
  cities: [アントワープ]
'BF':
  capital: [ワガドゥグ]
'BG':
  capital: [ソフィア]
'BH':
  capital: [マナマ]
'BI':
  capital: [ギテガ]
  cities: [ブジュンブラ]
'BJ':
  capital: [ポルトノボ]
'BL':
  capital: [グスタビア]
'BM':
  capital: [ハミルトン]
'BN':
  capital: [バンダルスリブガワン]
'BO':
  capital: [ラパス, スクレ]
'BQ':
  names: [ボネール島]
  capital: [クラレンダイク]
'BR':
  capital: [ブラジリア]
  cities: [リオデジャネイロ, リオ, サンパウロ, マナウス]
'BS':
  capital: [ナッソー]
'BT':
  capital: [ティンプー]
'BV': {}
'BW':
  capital: [ハボローネ]
'BY':
  capital: [ミンスク]
'BZ':
  capital: [ベルモパン]
'CA':
  capital: [オタワ]
  cities: [トロント, モントリオール, バンクーバー, カルガリー]
  regions: [ケベック, オンタリオ, アルバータ]
  characters: [加]
'CC':
  names: [ココス諸島]
'CD':
  names: [コンゴ民主共和国, コンゴ]
  capital: [キンシャサ]
'CF':
  names: [中央アフリカ]
  capital: [バンギ]
'CG':
  names: [コンゴ共和国, コンゴ]
  capital: [ブラザビル]
'CH':
  capital: [ベルン]
  cities: [ジュネーブ, チューリヒ, ローザンヌ, ダボス, バーゼル]
'CI':
  capital: [ヤムスクロ]
  cities: [アビジャン]
'CK':
  capital: [アバルア]
'CL':
  capital: [サンティアゴ]
'CM':
  capital: [ヤウンデ]
'CN':
  names: [中華人民共和国]
  capital: [北京]
  cities: [上海, 天津, 重慶, 広州, 深圳, 深セン, 武漢, 南京, 成都, 西安, 杭州, 大連, 瀋陽, 青島, 蘇州,
    ハルビン, アモイ, ウルムチ, 丹東]
  regions: [広東, 四川, 浙江, 江蘇, 福建, 山東省, 河北省, 河南省, 湖北省, 湖南省, 雲南省, 遼寧, 吉林,
    黒竜江, 海南島, 陝西, 新疆, ウイグル, チベット, 内モンゴル, 内蒙古]
  institutions: [全人代, 人民解放軍, 人民元, 天安門, 中南海, 中国共産党]
  characters: [中]
'CO':
  capital: [ボゴタ]
  cities: [メデジン]
'CR':
  capital: [サンホセ]
'CU':
  capital: [ハバナ]
'CV':
  capital: [プライア]
'CW':
  capital: [ウィレムスタット]
'CX': {}
'CY':
  capital: [ニコシア]
'CZ':
  capital: [プラハ]
'DE':
  capital: [ベルリン]
  cities: [ミュンヘン, フランクフルト, ハンブルク, ケルン, ドレスデン, デュッセルドルフ, シュツットガルト,
    ドルトムント, ライプチヒ]
  regions: [バイエルン]
  institutions: [ブンデスリーガ]
  characters: [独]
'DJ': {}
'DK':
  capital: [コペンハーゲン]
'DM':
  capital: [ロゾー]
'DO':
  names: [ドミニカ]
  capital: [サントドミンゴ]
'DZ':
  capital: [アルジェ]
'EC':
  capital: [キト]
  regions: [ガラパゴス諸島]
'EE':
  capital: [タリン]
'EG':
  capital: [カイロ]
  cities: [アレクサンドリア, ルクソール, ギザ]
  regions: [シナイ半島, スエズ運河]
'EH':
  capital: [ラユーン]
'ER':
  capital: [アスマラ]
'ES':
  capital: [マドリード]
  cities: [バルセロナ, セビリア, バレンシア]
  regions: [カタルーニャ, バスク, アンダルシア, カナリア諸島]
'ET':
  capital: [アディスアベバ]
'FI':
  capital: [ヘルシンキ]
'FJ':
  capital: [スバ]
'FK':
  names: [フォークランド]
  capital: [ポートスタンリー]
'FM':
  names: [ミクロネシア]
  capital: [パリキール]
'FO':
  capital: [トースハウン]
'FR':
  capital: [パリ]
  cities: [マルセイユ, リヨン, ニース, カンヌ, ボルドー, トゥールーズ, ストラスブール, ベルサイユ]
  regions: [ノルマンディー, コルシカ, ブルターニュ]
  institutions: [エリゼ宮, ルーブル美術館, エッフェル塔]
  characters: [仏]
'GA':
  capital: [リーブルビル]
'GB':
  names: [英国, イングランド]
  capital: [ロンドン]
  cities: [マンチェスター, リバプール, バーミンガム, エディンバラ, グラスゴー, ベルファスト,
    オックスフォード, ケンブリッジ]
  regions: [スコットランド, ウェールズ, 北アイルランド]
  institutions: [バッキンガム宮殿, ヒースロー, ウィンブルドン, イングランド銀行]
  characters: [英]
'GD':
  capital: [セントジョージズ]
'GE':
  names: [グルジア]
  capital: [トビリシ]
  regions: [アブハジア, 南オセチア]
'GF':
  capital: [カイエンヌ]
'GG':
  capital: [セントピーターポート]
'GH':
  capital: [アクラ]
'GI': {}
'GL':
  capital: [ヌーク]
'GM':
  capital: [バンジュール]
'GN':
  capital: [コナクリ]
'GP':
  capital: [バステール]
'GQ':
  capital: [マラボ]
'GR':
  names: [ギリシア]
  capital: [アテネ]
  cities: [テッサロニキ]
  regions: [クレタ島, レスボス島]
'GS':
  names: [サウスジョージア島]
'GT':
  capital: [グアテマラシティ]
'GU':
  capital: [ハガニア]
'GW':
  capital: [ビサウ]
'GY':
  capital: [ジョージタウン]
'HK':
  names: [香港]
  cities: [九竜, 九龍]
'HM':
  names: [ハード島]
'HN':
  capital: [テグシガルパ]
'HR':
  capital: [ザグレブ]
'HT':
  capital: [ポルトープランス]
'HU':
  capital: [ブダペスト]
'ID':
  capital: [ジャカルタ]
  cities: [スラバヤ, バンドン]
  regions: [バリ島, スマトラ, ジャワ島, スラウェシ, アチェ]
'IE':
  capital: [ダブリン]
'IL':
  capital: [エルサレム]
  cities: [テルアビブ, ハイファ]
  institutions: [モサド, リクード]
'IM':
  capital: [ダグラス]
'IN':
  capital: [ニューデリー, デリー]
  cities: [ムンバイ, コルカタ, チェンナイ, バンガロール, ベンガルール]
  regions: [カシミール, グジャラート]
  characters: [印]
'IO':
  names: [チャゴス諸島, ディエゴガルシア]
'IQ':
  capital: [バグダッド]
  cities: [モスル, バスラ, ファルージャ, アルビル, キルクーク, ラマディ]
'IR':
  capital: [テヘラン]
  cities: [イスファハン, ナタンズ]
  institutions: [革命防衛隊]
'IS':
  capital: [レイキャビク]
'IT':
  capital: [ローマ]
  cities: [ミラノ, ナポリ, ベネチア, フィレンツェ, トリノ, ジェノバ, ボローニャ]
  regions: [シチリア, トスカーナ, サルデーニャ]
  institutions: [セリエA]
  characters: [伊]
'JE':
  names: [ジャージー島]
  capital: [セントヘリア]
'JM':
  capital: [キングストン]
'JO':
  capital: [アンマン]
'JP':
  names: [ニッポン]
  demonyms: [邦人]
  capital: [東京, 都内, 都知事, 都議]
  cities: [横浜, 名古屋, 札幌, 神戸, 川崎, さいたま, 仙台, 北九州, 堺市, 浜松, 相模原, 那覇, 金沢, 宇都宮,
    松山市, 高松, 盛岡, 水戸, 前橋, 甲府, 大津, 松江, 姫路, 尼崎, 西宮, 倉敷, 福山市, 横須賀, 鎌倉, 箱根,
    八王子, 船橋, 函館, 旭川, 釧路, 小樽, 石巻, 気仙沼, 陸前高田, 釜石, 南相馬, 郡山, いわき市, つくば,
    軽井沢, 熱海, 豊田市, 四日市, 下関, 佐世保, 久留米, 別府, 米子, 米沢, 輪島, 敦賀, 名護, 宜野湾, 辺野古,
    普天間, 嘉手納, 岩国, 新宿, 渋谷, 池袋, 銀座, 秋葉原, 六本木, 浅草, 品川, 世田谷, 築地, 豊洲, 日比谷,
    中之島, 羽田空港, 成田空港, 関空]
  regions: [北海道, 青森, 岩手, 宮城, 秋田, 山形, 福島, 茨城, 栃木, 群馬, 埼玉, 千葉, 神奈川, 新潟, 富山,
    石川, 石川県, 福井, 山梨, 長野, 岐阜, 静岡, 愛知, 三重, 滋賀, 京都, 大阪, 兵庫, 奈良, 和歌山, 鳥取,
    島根, 岡山, 広島, 山口, 山口県, 徳島, 香川, 愛媛, 高知, 福岡, 佐賀, 長崎, 熊本, 大分, 宮崎, 宮崎県,
    鹿児島, 沖縄, 東北, 関東, 首都圏, 関西, 近畿, 北陸, 東海, 中国地方, 中国電力, 中国道, 四国, 九州,
    東日本, 西日本, 能登, 伊豆, 伊勢, 阿蘇, 奄美, 石垣島, 宮古島, 小笠原諸島, 富士山, 琵琶湖, 瀬戸内]
  institutions: [衆院, 参院, 衆議院, 参議院, 衆参, 国会, 官邸, 官房長官, 永田町, 霞が関, 自民, 公明党,
    民進, 立憲民主, 国民民主, 社民党, 維新の会, 自公, 日銀, 東証, 日経平均, 経団連, 自衛隊, 陸自, 海自,
    空自, 海保, 警視庁, 警察庁, 県警, 府警, 道警, 地裁, 地検, 気象庁, 宮内庁, 金融庁, 文化庁, 消費者庁,
    国税庁, 厚労省, 厚労相, 文科省, 文科相, 経産省, 経産相, 国交省, 国交相, 農水省, 総務省, 内閣府, 規制委,
    公取委, 県議, 県教委, 市教委, 天皇, 皇居, 靖国, 東電, 関電, 九電, 東大, 京大, JR, JAXA, NHK, 甲子園,
    大相撲, Jリーグ]
  characters: [日]
'KE':
  capital: [ナイロビ]
'KG':
  names: [キルギスタン]
  capital: [ビシケク]
'KH':
  capital: [プノンペン]
  cities: [シエムレアプ]
  institutions: [アンコールワット]
'KI':
  capital: [タラワ]
'KM':
  capital: [モロニ]
'KN':
  names: [セントクリストファー・ネビス]
  capital: [バセテール]
'KP':
  names: [朝鮮民主主義人民共和国]
  capital: [平壌, ピョンヤン]
  cities: [開城, 寧辺, 元山, 豊渓里, 東倉里]
  institutions: [朝鮮労働党, 朝鮮中央通信, 労働新聞, 朝鮮人民軍]
  characters: [朝]
'KR':
  names: [大韓民国]
  demonyms: [韓流]
  capital: [ソウル]
  cities: [釜山, 仁川, 大邱, 光州, 平昌, 蔚山, 慶州]
  regions: [済州, 京畿道, 江原道]
  institutions: [青瓦台]
  characters: [韓]
'KW': {}
'KY':
  names: [ケイマン]
  capital: [ジョージタウン]
'KZ':
  names: [カザフ]
  capital: [アスタナ]
  cities: [アルマトイ, バイコヌール]
'LA':
  capital: [ビエンチャン]
'LB':
  capital: [ベイルート]
  institutions: [ヒズボラ]
'LC':
  capital: [カストリーズ]
'LI':
  capital: [ファドゥーツ]
'LK':
  capital: [スリジャヤワルダナプラコッテ]
  cities: [コロンボ]
'LR':
  capital: [モンロビア]
'LS':
  capital: [マセル]
'LT':
  capital: [ビリニュス]
'LU': {}
'LV':
  capital: [リガ]
'LY':
  capital: [トリポリ]
  cities: [ベンガジ]
'MA':
  capital: [ラバト]
  cities: [カサブランカ, マラケシュ]
'MC':
  cities: [モンテカルロ]
'MD':
  capital: [キシナウ, キシニョフ]
  regions: [沿ドニエストル]
'ME':
  capital: [ポドゴリツァ]
'MF':
  capital: [マリゴ]
'MG':
  capital: [アンタナナリボ]
'MH':
  capital: [マジュロ]
  regions: [ビキニ環礁]
'MK':
  names: [マケドニア]
  capital: [スコピエ]
'ML':
  capital: [バマコ]
'MM':
  names: [ミャンマー, ビルマ]
  capital: [ネピドー]
  cities: [ヤンゴン, マンダレー]
  regions: [ラカイン]
'MN':
  capital: [ウランバートル]
'MO':
  names: [マカオ]
'MP':
  capital: [サイパン]
  regions: [テニアン]
'MQ':
  capital: [フォールドフランス]
'MR':
  capital: [ヌアクショット]
'MS': {}
'MT':
  capital: [バレッタ]
'MU':
  capital: [ポートルイス]
'MV':
  capital: [マレ]
'MW':
  capital: [リロングウェ]
'MX':
  capital: [メキシコシティ, メキシコシティー]
  cities: [カンクン, ティフアナ]
'MY':
  capital: [クアラルンプール]
  cities: [ペナン]
'MZ':
  capital: [マプト]
'NA':
  capital: [ウィントフック]
'NC':
  capital: [ヌメア]
'NE':
  capital: [ニアメ]
'NF': {}
'NG':
  capital: [アブジャ]
  cities: [ラゴス]
  institutions: [ボコ・ハラム]
'NI':
  capital: [マナグア]
'NL':
  capital: [アムステルダム]
  cities: [ハーグ, ロッテルダム]
'NO':
  capital: [オスロ]
'NP':
  capital: [カトマンズ]
'NR':
  capital: [ヤレン]
'NU':
  capital: [アロフィ]
'NZ':
  names: [NZ]
  capital: [ウェリントン]
  cities: [クライストチャーチ, オークランド]
'OM':
  capital: [マスカット]
'PA':
  capital: [パナマシティ]
'PE':
  capital: [リマ]
  cities: [クスコ, マチュピチュ]
'PF':
  names: [タヒチ]
  capital: [パペーテ]
'PG':
  capital: [ポートモレスビー]
  cities: [ラバウル]
'PH':
  capital: [マニラ]
  cities: [ダバオ, セブ]
  regions: [ミンダナオ, ルソン, レイテ]
  characters: [比]
'PK':
  capital: [イスラマバード]
  cities: [カラチ, ラホール, ペシャワル]
'PL':
  capital: [ワルシャワ]
  cities: [クラクフ, グダニスク, アウシュビッツ]
'PM':
  capital: [サンピエール]
'PN':
  capital: [アダムスタウン]
'PR':
  capital: [サンフアン]
'PS':
  names: [パレスチナ]
  capital: [ラマラ]
  cities: [ガザ, ラファ, ハンユニス, ベツレヘム, ジェニン]
  regions: [ヨルダン川西岸]
  institutions: [ハマス, ファタハ]
'PT':
  capital: [リスボン]
  cities: [ポルト]
'PW':
  capital: [マルキョク]
  cities: [コロール, ペリリュー]
'PY':
  capital: [アスンシオン]
'QA':
  capital: [ドーハ]
'RE':
  capital: [サンドニ]
'RO':
  capital: [ブカレスト]
'RS':
  capital: [ベオグラード]
'RU':
  capital: [モスクワ]
  cities: [サンクトペテルブルク, ウラジオストク, ハバロフスク, ソチ, カザン, エカテリンブルク, クルスク,
    ユジノサハリンスク]
  regions: [シベリア, サハリン, チェチェン, カムチャツカ]
  institutions: [クレムリン, ガスプロム]
  characters: [露, ロ]
'RW':
  capital: [キガリ]
'SA':
  names: [サウジ]
  capital: [リヤド]
  cities: [ジッダ, メッカ, メディナ]
'SB':
  capital: [ホニアラ]
  regions: [ガダルカナル]
'SC':
  names: [セイシェル]
'SD':
  capital: [ハルツーム]
  regions: [ダルフール]
'SE':
  capital: [ストックホルム]
  cities: [イエーテボリ]
'SG': {}
'SH':
  capital: [ジェームズタウン]
'SI':
  capital: [リュブリャナ]
'SJ':
  names: [スバールバル諸島]
  capital: [ロングイェールビーン]
'SK':
  capital: [ブラチスラバ]
'SL':
  capital: [フリータウン]
'SM': {}
'SN':
  capital: [ダカール]
'SO':
  capital: [モガディシオ]
'SR':
  capital: [パラマリボ]
'SS':
  capital: [ジュバ]
'ST':
  capital: [サントメ]
'SV':
  capital: [サンサルバドル]
'SX':
  capital: [フィリップスブルフ]
'SY':
  capital: [ダマスカス]
  cities: [アレッポ, ラッカ, イドリブ, ホムス, パルミラ]
'SZ':
  names: [スワジランド]
  capital: [ムババーネ]
'TC':
  capital: [コックバーンタウン]
'TD':
  capital: [ヌジャメナ]
'TF':
  names: [ケルゲレン諸島]
'TG':
  capital: [ロメ]
'TH':
  names: [タイ王国]
  capital: [バンコク]
  cities: [チェンマイ, プーケット, パタヤ, アユタヤ]
'TJ':
  names: [タジク]
  capital: [ドゥシャンベ]
'TK': {}
'TL':
  names: [東チモール]
  capital: [ディリ]
'TM':
  capital: [アシガバート]
'TN':
  capital: [チュニス]
'TO':
  capital: [ヌクアロファ]
'TR':
  capital: [アンカラ]
  cities: [イスタンブール, イズミル, ガジアンテップ]
'TT':
  capital: [ポートオブスペイン]
'TV':
  capital: [フナフティ]
'TW':
  names: [中華民国]
  capital: [台北]
  cities: [高雄, 台南, 台中, 花蓮, 新竹]
  regions: [金門島]
  institutions: [民進党, 立法院]
  characters: [台]
'TZ':
  capital: [ドドマ]
  cities: [ダルエスサラーム]
  regions: [ザンジバル]
'UA':
  capital: [キーウ, キエフ]
  cities: [ハルキウ, ハリコフ, オデーサ, オデッサ, リビウ, マリウポリ, ヘルソン, ザポリージャ, ザポロジエ,
    ドネツク, ルハンスク, ルガンスク, バフムート, ブチャ, ドニプロ, チェルノブイリ, チョルノービリ]
  regions: [クリミア, ドンバス]
'UG':
  capital: [カンパラ]
'UM':
  names: [ミッドウェー島, ウェーク島]
'US':
  names: [米国, アメリカ, 全米]
  demonyms: [米兵, 米軍, 米子会社, 米紙]
  capital: [ワシントン]
  cities: [ニューヨーク, NY, ロサンゼルス, ロス, シカゴ, サンフランシスコ, ボストン, シアトル,
    ヒューストン, ダラス, マイアミ, デトロイト, フィラデルフィア, アトランタ, ラスベガス, ニューオーリンズ,
    サンディエゴ, ホノルル, オーランド, マンハッタン, ハリウッド, シリコンバレー, 真珠湾]
  regions: [アラバマ, アラスカ, アリゾナ, アーカンソー, カリフォルニア, コロラド, コネティカット,
    デラウェア, フロリダ, ジョージア州, ハワイ, アイダホ, イリノイ, インディアナ, アイオワ, カンザス,
    ケンタッキー州, ルイジアナ, メーン州, メリーランド, マサチューセッツ, ミシガン, ミネソタ, ミシシッピ,
    ミズーリ, モンタナ, ネブラスカ, ネバダ, ニューハンプシャー, ニュージャージー, ニューメキシコ,
    ノースカロライナ, サウスカロライナ, ノースダコタ, サウスダコタ, オハイオ, オクラホマ, オレゴン,
    ペンシルベニア, ロードアイランド, テネシー, テキサス, ユタ州, バーモント, バージニア,
    ウェストバージニア, ウィスコンシン, ワイオミング]
  institutions: [ホワイトハウス, ペンタゴン, 国務長官, 共和党, FRB, FOMC, FBI, CIA, NASA, ウォール街,
    ナスダック, 大リーグ]
  characters: [米]
'UY':
  capital: [モンテビデオ]
'UZ':
  names: [ウズベク]
  capital: [タシケント]
  cities: [サマルカンド]
'VA':
  names: [バチカン, ローマ法王, ローマ教皇, 法王庁, 教皇庁]
'VC':
  names: [セントビンセント・グレナディーン]
  capital: [キングスタウン]
'VE':
  capital: [カラカス]
'VG':
  names: [英領バージン諸島]
  capital: [ロードタウン]
'VI':
  names: [米領バージン諸島]
  capital: [シャーロットアマリー]
'VN':
  capital: [ハノイ]
  cities: [ホーチミン, ダナン]
  characters: [越]
'VU':
  capital: [ポートビラ]
'WF':
  capital: [マタウトゥ]
'WS':
  capital: [アピア]
'XK':
  capital: [プリシュティナ]
'YE':
  capital: [サヌア]
  cities: [アデン]
  institutions: [フーシ]
'YT':
  capital: [マムズ]
'ZA':
  names: [南ア]
  capital: [プレトリア]
  cities: [ケープタウン, ヨハネスブルク, ダーバン]
'ZM':
  capital: [ルサカ]
'ZW':
  capital: [ハラレ]
