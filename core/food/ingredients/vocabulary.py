"""The words that may stand beside a food's name without changing what is in it.

A word that is neither here nor in the food table makes its line not understood. So nothing goes
here that is a food in English or in a neighbouring language, or that adds one (`breaded`).
"""

from functools import cache

from core.food.ingredients.proper_names import MAKERS, PLACES, VARIETIES
from core.food.ingredients.units import SPELLINGS
from core.food.text.words import STOP, stem, word_set

_GRAMMAR = """
    a about above according accordingly across additional additionally after again against ahead aka
    all almost alone along already also alternative alternatively alternately although altogether
    always am among an and another any anything apart approx approximate approximately appx are
    around as aside at available away back be because been before beforehand being below best better
    between beyond both but by ca cannot certain could d definitely depending did do does doesn don
    done down during e ea each eg either else enough equal equally equivalent especially essential
    etc even ever every exact exactly example except extremely fairly far few fewer first following
    follows for from fully further g generally given go goes going had has have having here highly
    how however i ideal ideally ie if in including inside instead into is isn it its itself just
    kept known later least left less ll lot m made many max maximum may maybe me might min minimum
    minus more most mostly much must my n nearly necessary neither never next no non none nor not
    now of off often ok okay on once only onto opt option optional optionally or other otherwise our
    out outside over overall own particularly per perhaps please plenty plus possible possibly pre
    preferable preferably preference preferred previously prior probably quite rather re really
    recently respectively s same second several should similar simply since so some sometimes
    somewhat still such sure t taken than that the their them then there these they this those
    though through throughout til till to together too total totally towards traditionally typically
    un unavailable under unless unnecessary until up upon us usual usually various ve versus very
    via w was we well were what whatever when where whether which whichever while who will with
    within without won would x xl yet you your yours yourself altitude cent course directly nature
    worth today last near idea mean read zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen eighteen twenty thirty forty fifty sixty hundred
    dozen couple pair half third fourth fifth sixth eighth quarter single double triple twice multi
    st nd rd th ths frac
"""
_SIZES = """
    amount average baby big bigger bit bite bitesize c celsius centimeter centimetre cm coin
    colossal count ct deep degree depth diameter f fahrenheit fist fl fluid foot full generous giant
    golf handfull heaped heaping height high higher hour hr huge imperial inch individual jumbo
    large larger largest largish length level leveled levelled lg liberal little long longer low
    lower med medium metric micro mid millimeter millimetre mini miniature minute mm moderate month
    narrow night number overnight percent percentage petite proof proportion ratio rounded saltspoon
    scant shallow short size sized slender slim sm small smaller smallest smallish smidge smidgen
    soupspoon standard tad tall teacup temp temperature thick thicker thickness thin thinner time
    tiny touch trace unit volume week weight wide width year day fistful palmful capful hint shake
    twist turn
"""
_PARTS = """
    baton beard belly blossom body bone boneless bottom branch breast butt button cap center centre
    cheek chiffonade claw cluster cob collar core crown curl cutlet disc disk drumette drumstick
    edge end escalope excess eye flake flank flesh floret flower flowerets frond gill granule
    gristle hair heart hock hull husk inner joint julienne kernel knuckle layer leg lobe loin lump
    matchstick medallion membrane middle moon morsel neck needle offcut outer peel petal pip pit
    pith pulp remainder rest ribbon rind ring root round rump saddle scale scrap section seed
    segment shank shard shaving shell shin shoot shoulder side sinew skin sliver solid spear spiral
    stone strand string tail tentacle thigh thread tip top triangle trimming tuber vein wheel wing
    paste slant crust fin finger carcass combination mixture selection base gel zest juice liquid
    brine powder crystal pearl nib grain cone log brick cylinder diamond circle cross flap tendon
    cartilage backbone spine lid rim brunoise nest pencil marble rectangle shape form sleeve tray
    basket case pouch canister capsule tablet teabag bud tendril
"""
_QUALITIES = """
    acceptable active aged amber aromatic artisan assorted authentic basic beautiful bitter black
    bland blond blonde blue blush bodied bold bright broad broken brown bulk certified cheap chewy
    choice chunky classic clean clear cloudy coarse cold colorful colourful commercial common
    consistency content conventional cool cracked crisp crispy crumbly crunchy crustless crusty
    curly dark darker decent delicate delicious dense different distilled domestic dry easy edible
    everyday extra fancy fast favorite favourite fed fiery fine finer finest firm fizzy flaky flat
    flavorful flavorless flavourful flavourless fleshy floury fluffy fragrant free fresh freshest
    frozen fruity genuine gold golden good grade grassfed gray great green grey ground halal hard
    healthy hearty heavy heirloom heritage homegrown homemade hot hotter household icy immature
    instant intact iodised iodized juicy kind kosher leafy lean leftover light lighter lite live
    local loose lovely luke lukewarm mature mellow mild milder mineral moist moisture native natural
    neat neutral new nice normal old open orange ordinary organic original oval overripe pale
    perfect pink plain plump pointed premium prime proper pungent pure purple quality quick rainbow
    range rapid raw ready readymade real red regular rich rindless ripe robust room rough ruby runny
    rustic safe salty savory savoury seasonal seedless semi sharp silver simple skinless slight slow
    smoky smokey smooth soft softer sour sparkling special spicier spiciness spicy stale starchy
    stiff stemless strength striped strong stronger sturdy style suitable summer super superfine
    sustainable sweet sweeter sweetness tangy tart tasty tender tepid texture tight tough
    traditional true type typical underripe uniform unripe variety version vintage virgin warm waxy
    weak wet white whole wild winter spring autumn wonderful woody yellow young acidity heat kick
    richness tanginess tartness aroma color colour flavor flavour taste sodium calorie carb lowfat
    nonfat skim purpose storebought sundried unbleached unblanched unbaked unbeaten uncooked uncured
    uncut undiluted undrained unfiltered unflavored unflavoured unpasteurised unpasteurized unpeeled
    unpopped unrefined unroasted unsalted unseasoned unshelled unsifted unsliced unsmoked unsprayed
    unsulphured unsulfured unsweetened untoasted untreated untrimmed unwashed unwaxed unopened
    bubbly lumpy silky stringy papery powdery syrupy herbal wavy decorative irregular triangular
    expensive inexpensive generic modern excellent important sufficient appropriate convenient
    easier heavier coarser thickest strongest ripest ultra headless dwarf main right friendly
    bittersweet semisweet multicolored multicoloured nonstick handmade oily fatty meaty sticky
    lengthwise lengthways crosswise crossways widthwise widthways diagonal horizontal vertical bias
    angle action acting rise rising raising self dente peak point cocktail dessert table culinary
"""
_KITCHEN = """
    accompaniment advance air aisle assembly board brand butcher blender broiler cheesecloth cleaver
    cloth colander cooker counter cutter decoration deli delicatessen diet direction dish farmer
    fire fishmonger flame foil food fork freezer fridge fryer grater griddle grinder grocer grocery
    hand headnote health hole home ingredient instruction kettle kitchen knife label machine mallet
    mandolin mandoline manufacturer market method microplane mill mold mortar mould muslin note
    online oven packaging page paper parchment peeler people person pestle pin plastic plate
    preparation presentation pressure procedure processor ramekin recommendation refrigerator result
    ricer saucepan scissors skewer skillet source specialist speciality specialty step stove
    substitution suggestion supermarket supplier surface thermometer toothpick towel twine variation
    boiler mixer steamer hook rasp product technique order plan addition video way wok wooden work
    pan liking use guide link photo post sub
"""
_REMARKS = """
    abv ap appr aprox ave avg b couldn didn dia doz ex hasn haven ii iii incl iso lge lrg lol
    o pck pcs pk pks prob qty shouldn sml sq tho thru uht vs wasn weren wouldn wt yr yrs gf df evo
    gmo bpa fodmap keto paleo parve pareve he her him his she us who whom whose why yes oh got let
    put say saw big bad fun top low new old own set try fan bit tip job key lot way ago due mine
    thing stuff anyone everyone someone nothing everything anywhere elsewhere somewhere thereof
    actual actually cook reader guest kid child children adult friend family mom mum mother grandma
    grandmother personal allergy allergic blog website internet web intro picture pic image comment
    faq text section detail info information measurement conversion equivalency tutorial aluminum
    aluminium chlorine chemical pesticide preservative nitrate nitrite hormone wax waxed hydration
    protein starchier moisture humidity fermentation crunch crunchiness creaminess smokiness
    saltiness sourness bitterness freshness sharpness brightness firmness softness ripeness doneness
    tenderness fluffiness crispness crispiness umami zing boost slurry thickener binder sweetening
    souring leavener hunk nub clump crank smattering scattering lashing slosh nip tot pinky
    thumbnail fingertip knot wad heap mound pile stack row bouquet spray spritz mist film wise
    lengthway crossway oblong corm rhizome tuber silk choke calyx stamen eyelet hood beak quill
    wingtip forequarter hindquarter scrag arm hip standing plank glove tong heatproof ovenproof
    resistant duty reusable disposable flakey freshy pourable spreadable scoopable pipeable runnier
    liquidy tubular ridged elongated crinkle shoestring straight skinny stubby squat unseeded
    unstemmed unpitted unhulled unhusked unskinned unscaled unground unbroken unblemished unbruised
    unchopped uncoated undyed unfrozen unheated unmelted unpacked unprocessed unsoaked unstrained
    untied unthawed unused unwhipped unfed unhomogenized unhomogenised homogenized homogenised
    nonalcoholic uncolored fatless saltless sugarless boned deskinned depitted despined precut
    prewashed preshredded presliced pregrated prepackaged prepacked prebaked parbaked parcooked
    blind scratch lowsodium bottled holiday festive christmas easter halloween fiesta breakfast
    brunch supper snack picnic par tbp sand silt grit dirt germ tract intestinal wishbone breastbone
    chine aitch feather marbled bottomed leafed stalked ribbed dyed kibbled kiln cornfed semisoft
    homestyle peasant street zester peppermill tweezers shaker slotted attachment sterile mouth lug
    flush criss pattern assortment retailer maker waste dived cubetti backfin softshell aril
    nonpareille pistole brut reposado anejo zesty fired brook baller marble finest season fashion
    everyday mineralised reconstituted distilled potable drinking running
"""
_PROSE = """
    able absolutely absorbent abt accurate ad adhere adhering aff affiliate afternoon airier airy
    allnatural alright amazing ambient amounting anybody anyway aoc aop apparatus appetizer apply
    approxim approximating aren arent artisanal asap asc astringency astringent attractive
    authenticity averaging awesome bacteria basta batonnet became become began begin begun bendable
    bendy bent bicolor bio bitterer blander bled blemish blemished bliss blistered blown bonus
    bother boutique brittle brother brought brunoised btl btw bucket budget built bumpy bunchful
    burner bushel cardboard cart cca ceramic cheaper cheapest chef chewiness chiffonaded chiller
    chopper chose chosen cigar clay click clumping clumpy clutch cntr coarsest code coldest comal
    congo connective cooler copper coral cord cotton couldnt countertop coupon creamier crisped
    crisper crispier crisping crook crooked crumblier crunchier crusher ctn cupfull cupped curdle
    curdling curved cushion dad dairyfree damp dampened dampening daughter dealt debris decagram deg
    degutted deka delightful denser derica didnt dinosaur discount diy dkg doc docg doesnt dolloped
    dont dop dotted dotting dram dredger drier driest driven durable earlier earthenware earthy eco
    economy effect electric enamel enameled enjoyable entire entirely env equaling equalling
    equating esp estimate evening everybody eviscerated excl exclude excluding experience
    experienced extravirgin fair fairtrade fallen fantastic fatfree father fattier feed feeding felt
    fibre fibrous figure fining firmest firmish flakier flexible floral flowerette flown forget
    forgot forgotten former fought fraction fragile freerange fresher freshground fruitier frypan
    fuel fullfat fuzzy fyi gain garnishment gas gave gifted glassy glossy gnarly gone gooey gotten
    grainy gramm grandpa granite grassy greasy gritty guess hairy halffat halfway handcut handi
    handling hank hasnt haunch havent heard heel herself hid hidden himself honestly hotplate
    hottest hrs husband id idk igp igt ill im imho imo incredible incredibly induction industrial
    industrially intolerance intolerant iron isnt ive jiggly jug juicer juicier k kadai kadhai
    karahi katori knew knobbly knobby latter leaflet leaner leanest learnt legless looser lost
    lowcal lowcarb lubricating lubrication matchlike matter mcg meal meant meld mellower melty mess
    messy metal microwavable microwaveable minim moister molcajete moldy morning mottled mouldy
    mouthfeel msc mudu mush mushy muted myself neckbone netting nob nobody nonreactive nope nos
    obliques obviously olonka ons oo opaque ops ourselves overflow overflowing overpower
    overpowering p paellera paid pariel patience paysanne pdo peck personally petrale pgi pictured
    pillow pinboned pinpoint piping piquancy pithy plating pliable pls pocket porcelain presenting
    prickly priming produce promo pungency q qb qs quanto quenelle quicker racking rang ranging
    reamer recipient recyclable resealable research resulting richer richest ridden riper risen
    roman romero roomtemperature rosy roundish rspca rubbery saltfree saltier sang saucy scooper
    scorch scorched scorching sec secure secured seize seizing sent sewn shaggy sharper sharpest
    shelf shimmering shiny shipping shouldnt shredder shriveled shrivelled shrunk sifter sight
    silicone silverskin simpler singe singed sister sl slathering slept slicer slightest slug
    smearing smoker smokier smoother smoothest softest softish soggy somebody son sopping sought
    soupy sourer spatter speckled spent spike spiky spilt spinner splatter spoiled spoilt spoken
    spongy sponsored spoonfull spotted spriglet springy squishy stable stainless steaky steel
    stickier stiffer stockpot stodgy stood stovetop stray streaky stretch stretching strict stuck
    stung styling subtle subtler sugarfree sunk superb superior supple supreming sweetest swept
    sworn swung tableside tablespoonfull tacky tangier tastier tastiest taught tava tawa tawny tbh
    tbles tbsn teaspoonfull tepidly themselves theyre thickish thimble thimbleful thinnish thought
    threw thrown tier tissue toasty toddler told tomorrow tonight took toothsome totaling totalling
    tougher towelled trade translucent transparent tricolor tricolour tumbler u ug ultrafine uncook
    understand unenriched unflavorful unpackaged unspoiled usda v value variegated velvety vsop
    wagon warmer wasnt watery weekday weekend weird went werent wetter wetting wife woken wont
    woodfire woodfired worn worry wouldnt wrinkled wrinkly written wrote wrung yeah yep yesterday
    ymmv yolked youll youre youve yummy zippy
"""
# Each also stands for its forms in -s, -ed and -ing.
_VERBS = """
    add adjust allow arrange ask assemble attach avoid bake balance bash baste beat bind blanch
    bleach blend blitz blot boil bone bottle braise break bring brew broil brown bruise brush
    butterfly buy call can caramelise caramelize carve change char chargrill check chill choose chop
    chunk clarify clean close combine come concentrate contain cook cool core cover crack crumble
    crush cube cultivate cure cut debeard debone decorate decrease defrost dehull dehydrate depend
    derib descale describe deseed desire destem destone devein dice dilute dip direct discard
    dissolve divide drain dredge drizzle dry dust eat enjoy enrich farm ferment fillet filter find
    finish fit flake flatten fold freeze fry garnish get give granulate grate grease griddle grill
    grind grow gut halve harvest heat help hull husk hydrate ice import include increase joint juice
    julienne keep knead leave let like line list look loosen love make mash measure melt microwave
    mill mince mix moisten need omit open pack package parboil pare pasteurise pasteurize pat peel
    pick pierce pit place pluck poach pod pop pound pour powder precook prefer preheat prepare press
    prevent prick process pull pulse pulverise pulverize purchase puree purify put quarter raise
    recommend reconstitute reduce refine refresh refrigerate rehydrate reheat remain remove render
    replace require reserve rest retain rinse ripen roast roll rub run saute save scald scale
    scatter scoop score scramble scrape scrub seal sear section see seed segment select separate
    serve set shape shave shell shop shred shuck sieve sift simmer skim skin skip slash slice slit
    sliver smash smoke snap snip soak soften sort source spatchcock spiralise spiralize split spoon
    sprinkle sprout squash squeeze start steam steep stem stew stir stone store strain strip suggest
    suit sweeten tail take tap taste tear temper tenderise tenderize thaw thicken thin think tie tin
    toast toss trim truss try turn unwrap use vary want warm wash wedge weigh whip whisk wilt wipe
    wish work wrap yield zest activate aerate assume bloom bubble clip consider create crimp deflate
    deglaze degrease deshell double drop dunk emulsify ensure expect feel firm fluff follow freshen
    hack hang happen hold know ladle layer learn level lift link lower mention mean notice overfill
    pan pinch plump prep proof prove reach read refer rid rip rise sanitize say seem shake shear sit
    sizzle smell spin splash spritz stand stick swap sweat swirl tell tend test unroll wait whizz
    whiz wring write
"""
_OTHER_FORMS = """
    beaten bought caught cutting fashioned found grown salted shaken sold torn jarred boxed bagged
    pickling preserving coating dunking sauteed topped stewed spun flatleaf leaved carbonated
    candied crystallised crystallized desiccated dessicated preserved pickled cultured fortified
    colored coloured based inspired brined balled pearled puffed hung forced passed pushed ripped
    hollowed formed collected reared foraged stacked scented textured grained netted crunched
    curdled frothy foamy frothed shown held drawn stoneground presoaked premade hardboiled
    hardcooked acidulated deglazing sterilised sterilized converted vacuum nonhydrogenated
    hydrogenated decaffeinated decaf evaporated condensed spreadable granular tri general
    dinner lunch substituted fleshed veined something frenched uncracked freshened skewering
    caffeine hollow squirt chewier fluffier toughest lesser greater overly advisable decide
    intensity mandatory helpful experiment area city state wineglassful foaming sunny
"""
_ADVERBS = """
    barely briefly carefully cleanly closely coarsely commonly completely deeply diagonally easily
    evenly finely firmly freshly generously gently heavily horizontally ideally immediately
    individually lightly locally loosely mildly moderately naturally neatly newly nicely normally
    partially partly perfectly properly quickly roughly separately organically rapidly sharply
    delicately slightly slowly smoothly softly stiffly strongly sustainably thickly thinly
    thoroughly tightly vertically widely
"""
# Straight after a food, each of these names something made from it: `fish balls`, `apple crumble`.
PRODUCTS = word_set(
    """paste whip twist square bake ball bar base bite blend crisp crumble cup dip melt mix pop ring
    roll round rub shake snap split stew tart toast wrap dessert cocktail shell cone case crust
    finger mixture snack heap pile stack knot pocket pillow mush mess"""
)
# These are harmless only in a line that says which animal they come from.
CUTS = word_set(
    """belly bone boneless breast butt cheek claw cutlet drumette drumstick escalope filet fillet
    flank hock knuckle leg loin neck rump saddle shank shin shoulder tentacle thigh wing
    chine scrag forequarter hindquarter haunch cushion neckbone coral"""
)
# Beside a food, each of these names an imitation of it, and imitations are made of anything.
IMITATIONS = word_set(
    """vegan vegetarian veggie meatless plant nondairy eggless imitation mock fake faux substitute
    replacer replacement alternative free analogue"""
)
_PREFIXES = ("un", "de", "pre", "par", "re", "semi", "non", "over", "under")


@cache
def harmless() -> frozenset[str]:
    """The stems of all harmless words."""
    verbs = [form for verb in _VERBS.split() for form in _forms(verb)]
    lists = (_GRAMMAR, _SIZES, _PARTS, _QUALITIES, _KITCHEN, _REMARKS, _PROSE, _OTHER_FORMS)
    plain = " ".join((*lists, _ADVERBS, PLACES, VARIETIES, MAKERS)).split()
    return frozenset(map(stem, (*verbs, *plain, *SPELLINGS, *IMITATIONS, STOP)))


def is_a_harmless_form(word: str) -> bool:
    """`unpodded`, `prechopped`, `wingless` and `fattier`, from words that are harmless."""
    roots = [word.removeprefix(start) for start in _PREFIXES if word.endswith("ed")]
    roots += [word.removesuffix(end) + "y" for end in ("ier", "iest") if word.endswith(end)]
    roots += [word.removesuffix(end) for end in ("less", "ish")]
    return any(len(root) > 3 and root in harmless() for root in roots)


def _forms(verb: str) -> set[str]:
    """Some are misspelt, which costs less than knowing when a consonant doubles."""
    roots = {verb.removesuffix("e"), verb + verb[-1]}
    past = verb[:-1] + "ied" if verb.endswith("y") else verb + "ed"
    return {verb, past, verb + "ing", *(root + end for root in roots for end in ("ed", "ing"))}
