"""Places, varieties and makers that may stand beside a food without changing what is in it.

Left out is any that alone means a dish or a product: Kiev, Florentine, Waldorf, Campbell's.
"""

PLACES = """
    african alaskan american asian atlantic australia australian belgian brazilian britain british
    california californian canada canadian caribbean ceylon chilean china chinese continental
    cornish cuban cypriot danish dutch east eastern egyptian england english ethiopian europe
    european filipino florida france french german greek hawaiian himalayan hungarian idaho india
    indian indonesian iranian irish israeli italian italy jamaican japan japanese jersey kashmiri
    korean latin lebanese louisiana madagascar maine malaysian mediterranean mexican mexico moroccan
    nigerian north northern norwegian oriental pacific persian peruvian polish portuguese russian
    scottish sichuan sicilian south southern spain spanish swedish szechuan texas thai turkish
    tunisian tuscan uk usa valencia vietnamese welsh west western country garden sea ocean river
    freshwater saltwater mountain field farm farmhouse forest vine sun pasture grass cage afghan
    africa albanian algerian america andean arab arabian arabic argentina argentine argentinian
    armenian asia austria austrian balkan baltic bangladeshi belgium bengali bolivian
    bosnian breton bulgaria bulgarian burmese calabrian cambodian cameroon cameroonian
    cantonese catalan celtic central colombia colombian congolese corsican cretan croatian
    czech denmark dominican ecuadorian egypt eritrean estonian ethiopia finland finnish gambian
    georgia georgian germany ghana ghanaian goan greece guatemalan gujarati gulf guyanese haitian
    hausa hawaii hindi hokkaido holland hong hungary iberian icelandic igbo indonesia iran iraqi
    ireland jamaica jordanian kenya kenyan kerala kong korea laotian latvian levantine liberian
    libyan ligurian lithuanian malawian malay malaysia malian maltese marathi modena morocco
    nepalese nepali netherlands nigeria nordic norway oaxacan oregon pakistan pakistani palestinian
    peru philippine poland portugal puerto punjabi rican romania romanian russia rwandan sardinian
    scandinavia scandinavian scotland senegalese serbian sicily singaporean slovak slovenian somali
    southeast southwest southwestern sri lanka lankan sudanese swahili sweden switzerland syrian
    szechwan tahitian taiwan taiwanese tamil tanzanian telugu thailand tibetan trinidad trinidadian
    tuscany ugandan ukraine ukrainian united uruguayan uzbek valley venezuelan vermont vietnam
    wisconsin yemeni yoruba zambian zealand zimbabwean tropical regional ethnic
    international jewish island coast coastal madagascan andalusian dorset
    kentish norfolk sussex provence sardegna
    abakaliki adriatic aegean alabama alsace anatolian andalucia andhra angolan apulian arizona
    assamese asturian azerbaijani bahamian baja bajan balinese barbados basque belarusian beninese
    bhutanese bohemian botswana brittany burkinabe burundian byadagi byadgi calabar calabria
    campania canton caspian castilian chadian channel cheshire chicago colorado cornwall costa
    dakota delhi devon edo efik emirati fijian fujian fulani gabonese galician goa guangdong guinean
    guntur hanoi hatch honduran ibibio ijebu iowa ivorian javanese kansas karnataka kazakh konkani
    kurdish kyoto lagos leone leonean lincolnshire lombardy louis maharashtrian malabar malagasy
    malvani mauritian mex mexicali michigan minnesota moldovan montana mozambican mumbai mysore
    namibian nicaraguan nigerien nova odia ofada ohio okinawan omani ontario osaka panamanian
    paraguayan parisian piedmont piedmontese provencal puglia quebec queensland rajasthani rica
    salem salvadoran samoan saudi scotia seoul shandong siberian sierra silesian somerset sonoran
    suffolk sumatra sumatran sundanese tasmanian tennessee tex tiv togolese tokyo tongan umbrian
    venetian virginia washington yucatan yunnan zanzibar
"""
VARIETIES = """
    amalfi anjou bartlett bermuda bosc braeburn bramley burbank cara cerignola chantenay charlotte
    clover cortland cox desiree estima fuji gaeta gala galia globe hass jonathan kent king kipfler
    macintosh manzanilla marzano maui mcintosh meyer mission pippin queen roma roscoff royal san
    sebago tellicherry vidalia walla acacia wildflower heather hickory mesquite oak applewood cedar
    wood hardwood agria alphonso arbequina ataulfo batavia batavian beauregard berkshire bintje
    bonnet brandywine cavendish concord crookneck danvers deglet noor duroc elberta envy fuerte fuyu
    garnet gravenstein grelot hachiya haralson hereford idared jazz jewel kennebec kerr kesar kirby
    koshihikari kurobuta lollo rosso manuka marfona melrose montmorency nantes navel naval nicola
    oakleaf pontiac rainier reinette rome russet saigon sharwil sorrento spartan sungold
    taggiasca thompson tropea vivaldi wilja winesap yukon arabica robusta assam darjeeling alder
    cherrywood sona masoori masuri ponni matta kalijira gobindobhog samba desi chioggia datterini
    calimyrna kadota gariguette sovereign opal burford aberdeen dexter camargue lilliput
    osetra sevruga cinderella carnival baldo texmati urfa marash tardivo lolla rossa
    pomace bomba senia calasparra russian musquee hubbard smyrna picual hojiblanca koroneiki barhi
    khudri zahidi sukkari valrico totapuri dasheri langra keitt
    ambemohar amish anya atkins bearss belle bing blenheim boskoop cameo celebrity cherokee claude
    coliban comice conference cosmic coxes crispin discovery egremont elstar empire eureka fontenay
    haden indrayani jarrahdale jasmati katahdin kensington kestrel kieffer kokuho kumato kuri lapin
    lisbon lokwan macoun majestic marabel marmande moro mutsu nadine norland packham piccolo pinova
    ponkan ratte reine sanguinello santini seckel seeraga sharbati sugarpie sumo sweetango tarocco
    tommy zestar
"""
MAKERS = """
    bertolli cento goya heinz kraft maldon mazola morton mutti aldi amazon argo arrowhead arthur
    asda badia bakers bonne maman borden bob bobs caputo chaokoh colavita costco davis del monte
    diamond dole domino driscoll filippo berio fleischmann gallo hodgson hunt hunts imperial
    kirkland kroger lakes lidl lundberg lyle mahatma mccormick medal morrisons muir glen nielsen
    massey organics penzeys pompeian publix quaker redmond rumford saf safeway sainsbury schwartz
    smucker spoon sunkist target tate tesco tilda trader joe joes waitrose walmart watkins wegmans
    wesson woolworths wholefoods libby eagle baker droste thermomix kitchenaid vitamix pyrex
    tupperware cuisinart dutch weber traeger reynolds ziploc ziplock crock crockpot marukan mizkan
    nishiki kadoya everest mdh shan foods oscar mayer hormel smithfield bush bushs gourmet cuisine
    mills mill brands co company
    aashirvaad alba albertsons allinson americolor anthonys applegate ardmona aroy aspall aunt bart
    belazu bens billingtons biona budgens burlap butterball calumet carlini cavenders chacheres
    chefmaster cirio clabber claussen clearspring cobram coles contadina coop costena countdown csr
    daawat dangote delallo diaspora durkee eckrich edmonds egglands el embasa emerils fermipan fong
    frontier gino grove guerrero guldens haechandle hain hannaford heb heilala herdez hikari
    hillshire homebrand honeywell huy iga johnsonville kee kensingtons kohinoor kum lallemand lalvin
    lawreys laxmi lee leggos lindsay lkk lorann mae maesri mamador mariani marukome masterfoods
    mcdougalls megachef meijer mezzetta monin napolina navitas ndali nellies newmans niman nueske
    nutiva ocado oetker paso pastene patanjali paul perdue ploy priano pride primal prudhommes pyure
    ralphs rani raos redpack remano riceland rodelle roland rosarita safale saffola saxa sempio
    shirakiku sizzlefish spencer spiceology spicewalla starkist stonemill stubbs sunsweet swad
    swanson tata terrasoul tiparos tony torani tuttorosso uncle vlasic vons watties wholesome wilton
    winco woolies wyeast wymans zafarani zoup
"""
