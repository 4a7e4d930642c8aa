/** Where place names and everyday language overlap. */
import { keyOf } from './spelling.js';

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Names that are as often a word, a brand or a person. */
export const COMMON_WORDS = new Set(
  words(`
    日照 开封 大同 来宾 白银 东方 安康 长治 朝阳 中山 合作 同仁 阿里 无为 公主岭 四会 三明 四平 五常 三河 天门 天长 天水
    大安 安宁 安达 安国 北安 永安 福安 永康 康定 长乐 新民 新星 新乐 新沂 新泰 双河 高平 原平 乐平 开平 开原 开远 兴化
    兴业 兴安 兴仁 东兴 海城 海北 海西 海东 海安 临海 临江 江山 河间 河口 沙河 红河 文山 大理 大冶 万宁 万源 万象 资兴
    利川 明光 灯塔 磐石 铁力 富锦 榆树 玉树 樟树 仙桃 龙井 龙泉 普洱 茅台 凤城 英德 高安 高密 会理 都匀 中卫 通化 安顺
    保定 吉安 南通 南平 宁德 东港 界首 当阳 弥勒 海伦 凯里 瑞丽 北票 舒兰 香格里拉 长安 京城 京都 汉堡 比萨 开罗 大田
    光州 新山 新北 北宁 金边 桃园 林肯 杰克逊 亚历山大 维多利亚 达尔文 亚伦 约克 雷丁 巴斯 科克 里加 利马 基多 吉达
    萨那 马累 帝力 罗利 里约 达卡 尼斯 里尔 林茨 根特 列日 罗兹 纳帕 德里 哈密 大连湾 首都 中环 中心 国际 虹口 普陀
    和平 太平 新桥 长水 双流 江北 白云 天府 黄花 新郑 凤凰 龙湾 正定 天河 高新 南山 西湖 滨江 东城 西城 河西 河东
    Nice Mobile Reading Bath Split Cork Male Buffalo Phoenix Boulder Aspen Mesa Eugene Lincoln Madison Jackson
    Charlotte Austin Victoria Regina Hamilton Darwin Florence Sofia Montgomery Augusta Savannah Providence
    Riverside Midland Billings Olympia Columbia Cologne Palma Bari Lima Rio Nara Male Sucre Praia York Windsor
    Wellington Kingston Salem Aba Ili Anda Bole Linz Tempe Reno Napa Apia Suva Juba Aden Gent Bern Yaren Roma
    Shangri-La Central Capital Midway Liberty Union Love Logan Kennedy Reagan Dulles Pearson Marina Loop
    CAN THE AND FOR SAT SUN MAN SEA PER DEC MAR JAN NOV OCT AUG MAY FRI MON WED CEO VIP USD CNY EUR HSR ALL
    BUS CAR AIR ONE TWO SIX TEN NOT OUT DAY ADD ARE HER HIM ANY NEW OFF BIG LOS SAN DEN MAD SIN HAM BUD
    SHE FOC HAK HET NAY PDF APP API CRM ERP KPI ETA ETD EST PST CST GMT UTC RMB CAD AUD SGD HKD AMS DOH
    BIO CAP DAD FAT LED LIT MEL PIT PEN RUN SAW SAP TAX TOP VAT WAS YES YOU GOT PPT OPS SOF ADA BAD BOD
  `).map(keyOf),
);

/** Words that lend a character to a false name: 周五常州 has no 五常, nor 每天津贴 any 天津. */
export const OVERLAPPING_WORDS = words(`
  周一 周二 周三 周四 周五 周六 周日 周天 期三 期四 期五 期六 期日 期天 拜三 拜四 拜五 拜六 拜天
  今天 明天 后天 当天 每天 昨天 两天 三天 一天 全天 半天 早上 晚上 马上 网上 以上 路上 加上 线上 会上
  津贴 完成 都要 都是 都可以 都行 会议 开会 安排 同事 同时 大概 大约 中午 中心 中间 其中 公司 经理 东西 方便 方案 方向
  照常 照旧 照片 海鲜 海外 海景 海边 北边 南边 东边 西边 平台 后台 前台 出来 回来 过来 宾馆 酒店 长期 长途 时长
  高铁 高速 最高 最新 重新 更新 三点 四点 五点 六点 安全 安静 保证 确保 定了 预定 确定 连续 连接 一连
`);

/** After these, a name is a street or a dish: 北京路, 上海菜, Oxford Street. But 去上海路上 and 上海路演 are trips. */
export const NOT_A_PLACE_AFTER =
  /[东南西北中]?(?:路(?![上演过程费线途])|大街|大道|街(?![道头区]))|菜|话(?![剧题])|烤鸭|拉面|小吃|啤酒(?!节)|炒饭| (?:(?:east|west|north|south|middle) )?(?:road(?! ?(?:show|trip))|rd|street|avenue|ave|boulevard|blvd|duck|cuisine|dialect)\b/iy;

/** After these, a name may only describe something that is elsewhere: 北京时间, 南京银行. */
export const MAYBE_ELSEWHERE_AFTER =
  /时间|银行|航空|大厦|饭店|人(?![民均员才工])| (?:time|airlines|airways)\b/iy;
