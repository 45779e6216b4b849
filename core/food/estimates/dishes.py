"""Dishes that are known by name, and the cuisine that each belongs to."""

from functools import cache
from typing import NamedTuple

from core.food.text.phrases import Phrases

# A star marks a dish that most English speakers would recognise. "" is for those of no one place.
_DISHES = {
    "": """*pancakes, *omelette, *omelet, *scrambled eggs, *fried eggs, *roast chicken, *roast beef,
        *roast potatoes, *mashed potatoes, *baked potato, *chicken soup, *chicken noodle soup,
        *tomato soup, *vegetable soup, *lentil soup, *pumpkin soup, *mushroom soup, *beef stew,
        *potato salad, *fruit salad, *tuna salad, *egg salad, *chicken salad, *pasta salad,
        *chocolate cake, *carrot cake, *cheesecake, *ice cream, *rice pudding, *porridge, *waffles,
        *garlic bread, *french fries, *french toast, *meatballs, *stuffed peppers, *chicken curry,
        *grilled salmon, *baked salmon, *pork chops, *lamb chops, *onion rings, *doughnuts, *donuts,
        *blueberry muffins, *cinnamon rolls, *fish cakes, *chicken nuggets, *granola, *lemonade,
        *veggie burger, *chicken wings, *roast turkey, *roast lamb, *tuna casserole, *cupcakes""",
    "American": """*hamburger, *cheeseburger, burger, *hot dog, *meatloaf, meat loaf, *mac and
        cheese, *macaroni and cheese, *mac n cheese, mac cheese, *fried chicken, *buffalo wings,
        buffalo chicken, *pulled pork, *barbecue ribs, *bbq ribs, barbecue, bbq, barbecued,
        barbeque, *cornbread, corn bread, *clam chowder, chowder, *sloppy joes, *pot roast, *pot
        pie, *apple pie, *pumpkin pie, *pecan pie, *key lime pie, sweet potato pie, *brownies,
        blondies, *chocolate chip cookies, snickerdoodles, *banana bread, cobbler, *coleslaw,
        *caesar salad, cobb salad, waldorf, *grilled cheese, *blt, *club sandwich, reuben,
        cheesesteak, *eggs benedict, hash browns, grits, biscuits and gravy, buttermilk biscuits,
        hush puppies, hushpuppies, succotash, hoppin john, collard greens, fried green tomatoes, red
        velvet, smores, whoopie, *chili con carne, *chilli con carne, chili, tater tot, sliders,
        crab cakes, cioppino, lobster roll, ranch, baked beans, deviled eggs, german chocolate,
        angel food, chicken fried, salisbury steak, corn dog, tuna melt, baby back, dutch baby,
        pimento cheese""",
    "Cajun": """*jambalaya, *gumbo, etouffee, po boy, dirty rice, red beans and rice, blackened,
        beignets, muffuletta, maque choux, boudin, king cake, bananas foster, crawfish""",
    "Tex-Mex": "*fajitas, *nachos, chimichanga, chile con queso, taco salad, frito pie",
    "Mexican": """*tacos, *burrito, *enchiladas, *quesadilla, *guacamole, tamales, tostadas, pozole,
        posole, mole, carnitas, carne asada, barbacoa, birria, chilaquiles, huevos rancheros, pico
        de gallo, salsa, elote, esquites, chiles rellenos, chile relleno, tinga, al pastor,
        cochinita, taquitos, flautas, sopes, horchata, margarita, tres leches, refried beans,
        tortilla soup, spanish rice, menudo, agua fresca, chile verde, fideo""",
    "Hawaiian": "poke, kalua, loco moco, huli huli, haupia, musubi, lomi lomi, luau, mai tai",
    "Canadian": "poutine, tourtiere, nanaimo, butter tarts, beavertails, pouding chomeur, timbits",
    "Salvadoran": "pupusas, curtido",
    "Costa Rican": "gallo pinto",
    "Cuban": """ropa vieja, picadillo, mojo, cubano, moros y cristianos, vaca frita, mojito,
        daiquiri""",
    "Jamaican": """jerk, *jerk chicken, ackee, rice and peas, escovitch, curry goat, bammy, brown
        stew""",
    "Puerto Rican": "mofongo, pernil, arroz con gandules, tembleque, coquito, asopao, pina colada",
    "Trinidadian": "pelau, pholourie, buss up shut",
    "Haitian": "griot, pikliz, joumou",
    "Dominican": "mangu, la bandera",
    "Caribbean": "callaloo, tostones, conch fritters, pepperpot",
    "Brazilian": """feijoada, moqueca, pao de queijo, brigadeiro, farofa, coxinha, caipirinha,
        picanha""",
    "Argentinian": "chimichurri, milanesa, asado, alfajores, choripan, locro, matambre, provoleta",
    "Peruvian": "ceviche, lomo saltado, aji de gallina, huancaina, anticuchos, causa, pisco sour",
    "Venezuelan": "arepas, pabellon, cachapas, hallacas, tequenos",
    "Colombian": "ajiaco, bandeja paisa, sancocho, patacones",
    "Chilean": "pastel de choclo, pebre, porotos granados",
    "Uruguayan": "chivito",
    "South American": "empanadas",
    "Italian": """*pizza, *lasagne, *lasagna, *risotto, *carbonara, *bolognese, *spaghetti and
        meatballs, *ravioli, *gnocchi, *minestrone, *tiramisu, *bruschetta, *pesto, *alfredo,
        *calzone, *panna cotta, *focaccia, spaghetti, linguine, fettuccine, tagliatelle,
        pappardelle, penne, rigatoni, orecchiette, bucatini, ziti, tortellini, cannelloni,
        manicotti, agnolotti, puttanesca, arrabbiata, arrabiata, amatriciana, cacio e pepe, aglio,
        vongole, primavera, marinara, ragu, cacciatore, piccata, marsala, saltimbocca, osso buco,
        ossobuco, parmigiana, chicken parmesan, eggplant parmesan, caprese, panzanella, caponata,
        arancini, frittata, polenta, ribollita, fagioli, stracciatella, ciabatta, biscotti, cannoli,
        gelato, granita, zabaglione, panettone, affogato, crostini, antipasto, porchetta, scampi,
        milanese, alla, gremolata, stromboli, zuppa, pomodoro, margherita, negroni, limoncello,
        semifreddo""",
    "Spanish": """*paella, *gazpacho, *churros, patatas bravas, tortilla espanola, tortilla de
        patatas, salmorejo, romesco, gambas, al ajillo, fabada, pisto, croquetas, albondigas,
        sangria, tapas, crema catalana, pan con tomate, fideua, escalivada, ajo blanco, cocido,
        torrijas, padron""",
    "Portuguese": "bacalhau, caldo verde, pastel de nata, pasteis de nata, piri piri, cataplana",
    "Greek": """*moussaka, *greek salad, *souvlaki, *gyros, *tzatziki, spanakopita, pastitsio,
        dolmades, avgolemono, stifado, kleftiko, saganaki, taramasalata, skordalia, gigantes,
        keftedes, briam, fasolada, tiropita, horiatiki, galaktoboureko""",
    "French": """*quiche, *ratatouille, *coq au vin, *bourguignon, *french onion soup, *crepes,
        *creme brulee, *souffle, *croissant, *chocolate mousse, *eclairs, *macarons, bouillabaisse,
        cassoulet, nicoise, croque, dauphinoise, tartiflette, tarte, tatin, clafoutis, madeleines,
        brioche, baguette, vichyssoise, bearnaise, hollandaise, bechamel, veloute, beurre, confit,
        meuniere, au poivre, provencal, provencale, pissaladiere, galette, gougeres, profiteroles,
        mille feuille, pot au feu, blanquette, cordon bleu, moules, en papillote, rillettes,
        terrine, duxelles, gratin, financiers, lyonnaise, bordelaise, pots de creme, choux, poulet,
        tapenade""",
    "British": """*fish and chips, *shepherds pie, *cottage pie, *bangers and mash, *toad in the
        hole, *yorkshire pudding, *beef wellington, *scones, *trifle, *sticky toffee, *apple
        crumble, *sausage rolls, *shortbread, *fish pie, *bread and butter pudding, *full english,
        crumble, bubble and squeak, rarebit, welsh rabbit, pasty, pasties, hotpot, steak and kidney,
        steak and ale, scotch eggs, kedgeree, eton mess, bakewell, victoria sponge, spotted dick,
        crumpets, mince pies, christmas pudding, banoffee, battenberg, treacle tart, hot cross buns,
        mushy peas, cauliflower cheese, coronation chicken, ploughmans, flapjacks, parkin, eccles,
        posset, roly poly, lemon curd, piccalilli, scouse, madeira cake, pork pie""",
    "Scottish": "haggis, cullen skink, cranachan, cock a leekie, scotch broth, neeps",
    "Irish": """*irish stew, colcannon, boxty, soda bread, coddle, barmbrack, champ, guinness,
        corned beef and cabbage""",
    "German": """sauerbraten, spaetzle, spatzle, bratwurst, currywurst, rouladen, *black forest,
        stollen, lebkuchen, kartoffelsalat, kartoffelpuffer, *pretzels, kuchen, pfeffernusse,
        rotkohl""",
    "Austrian": """*schnitzel, *strudel, apfelstrudel, sachertorte, kaiserschmarrn, linzer,
        tafelspitz""",
    "Swiss": "*fondue, rosti, raclette, bircher, muesli",
    "Belgian": "carbonnade, waterzooi, stoemp, speculoos",
    "Dutch": "stamppot, poffertjes, stroopwafel, erwtensoep, bitterballen, oliebollen, hutspot",
    "Hungarian": "*goulash, gulyas, paprikash, paprikas, lecso, langos, porkolt, dobos, nokedli",
    "Polish": "pierogi, pierogies, bigos, golabki, zurek, kielbasa, paczki, placki, barszcz",
    "Russian": "*stroganoff, pelmeni, blini, pirozhki, piroshki, shchi, solyanka, syrniki, olivier",
    "Ukrainian": "borscht, borsch, borshch, varenyky, chicken kiev, chicken kyiv, holubtsi",
    "Swedish": """*swedish meatballs, gravlax, janssons, kanelbullar, semla, glogg, hasselback,
        limpa""",
    "Danish": "smorrebrod, frikadeller, aebleskiver",
    "Norwegian": "lefse, farikal, krumkake",
    "Georgian": "khachapuri, khinkali, chakhokhbili, lobio",
    "Balkan": "cevapi, cevapcici, ajvar, burek, sarma, banitsa, shopska",
    "Turkish": """menemen, lahmacun, pide, borek, kofte, imam bayildi, manti, gozleme, doner, cacik,
        kisir""",
    "Lebanese": "*tabbouleh, tabouli, tabouleh, fattoush, kibbeh, manakish, toum, kafta, tawook",
    "Middle Eastern": """*hummus, *falafel, *shawarma, *baklava, *shish kebab, *shakshuka,
        shakshouka, baba ganoush, baba ghanoush, mujaddara, mujadara, muhammara, labneh, maqluba,
        musakhan, mansaf, knafeh, kunafa, zhug, fatteh, dolma, kabsa, mandi, zaatar""",
    "Persian": "fesenjan, ghormeh sabzi, tahdig, khoresh, kuku sabzi, koobideh, ash reshteh",
    "Moroccan": """*tagine, tajine, harira, pastilla, bastilla, chermoula, charmoula, zaalouk, ras
        el hanout""",
    "Egyptian": "koshari, kushari, ful medames, molokhia, basbousa, dukkah, om ali",
    "North African": "brik, merguez, chakchouka, lablabi",
    "Ethiopian": "injera, wat, wot, tibs, shiro, kitfo, berbere, firfir, gomen",
    "Nigerian": """egusi, suya, moi moi, moin moin, akara, puff puff, chin chin, efo riro, ogbono,
        ofe, miyan""",
    "West African": "jollof, fufu, mafe, maafe, groundnut stew, groundnut soup",
    "Ghanaian": "waakye, kelewele, banku, kenkey, red red",
    "Senegalese": "yassa, thieboudienne",
    "East African": "ugali, sukuma wiki, mandazi, nyama choma, matoke, githeri, irio",
    "South African": """bobotie, bunny chow, chakalaka, boerewors, malva, melktert, potjiekos,
        sosaties""",
    "Indian": """*tikka masala, *butter chicken, *biryani, *korma, *vindaloo, *tandoori, *samosa,
        *naan, *dal, *dhal, *daal, *chana masala, *rogan josh, *onion bhaji, dahl, masala, tikka,
        paneer, aloo, gobi, saag, palak, chana, chole, rajma, jalfrezi, madras, balti, bhuna,
        dopiaza, dhansak, makhani, keema, pakora, bhaji, dosa, idli, vada, sambar, rasam, upma,
        poha, pulao, khichdi, paratha, chapati, roti, puri, raita, lassi, chai, kheer, halwa, gulab
        jamun, jalebi, ladoo, laddu, barfi, kulfi, chaat, bharta, bhindi, kadhi, tadka, tarka,
        murgh, gosht, matar, sabzi, mulligatawny, biriyani, payasam""",
    "Pakistani": "nihari, haleem, karahi, chapli",
    "Sri Lankan": "kottu, hoppers, pol sambol",
    "Nepali": "momos, dal bhat",
    "Chinese": """*fried rice, *chow mein, *lo mein, *kung pao, *sweet and sour pork, *sweet and
        sour chicken, *spring rolls, *egg rolls, *wonton, *peking duck, *general tso, *general tsos,
        *orange chicken, *dim sum, mapo, ma po, char siu, dan dan, chop suey, foo young, foo yung,
        egg drop, hot and sour soup, potstickers, pot stickers, jiaozi, bao, congee, moo shu, mu
        shu, moo goo, chow fun, mongolian beef, beef and broccoli, sesame chicken, scallion
        pancakes, hoisin, five spice, shumai, siu mai, mooncake, century egg, rangoon""",
    "Japanese": """*sushi, *ramen, *teriyaki, *tempura, *miso soup, *katsu, *gyoza, miso, udon,
        soba, yakisoba, yakitori, tonkatsu, katsudon, oyakodon, gyudon, donburi, okonomiyaki,
        takoyaki, onigiri, sashimi, sukiyaki, shabu shabu, karaage, tamagoyaki, mochi, dashi, maki,
        nikujaga, hibachi, chawanmushi, dorayaki, sunomono, agedashi, tataki""",
    "Korean": """*kimchi, *bibimbap, bulgogi, japchae, tteokbokki, galbi, kalbi, jjigae, gimbap,
        kimbap, pajeon, gochujang""",
    "Thai": """*pad thai, *green curry, *red curry, *tom yum, tom yam, tom kha, massaman, panang,
        pad see ew, pad kra pao, pad krapow, drunken noodles, som tam, larb, khao soi, mango sticky
        rice""",
    "Vietnamese": """*pho, *banh mi, banh, bun cha, bun bo, goi cuon, nuoc cham, summer rolls, bo
        kho""",
    "Indonesian": """*satay, nasi goreng, mie goreng, rendang, gado gado, soto, sate, sambal, tahu,
        ayam""",
    "Malaysian": "laksa, nasi lemak, char kway teow, roti canai, mee goreng, kuih",
    "Singaporean": "hainanese chicken, chilli crab",
    "Filipino": """chicken adobo, pork adobo, sinigang, pancit, lumpia, kare kare, sisig, tinola,
        pinakbet, bibingka, halo halo""",
    "Burmese": "mohinga, lahpet",
    "Uzbek": "plov, lagman",
    "Asian": "*stir fry, stir fried, stirfry",
    "Australian": "*pavlova, lamingtons, anzac, damper, vegemite, fairy bread, kangaroo",
    "New Zealand": "hangi, hokey pokey",
    "Fijian": "kokoda",
    "Samoan": "palusami, sapasui, panipopo",
}


class Dish(NamedTuple):
    cuisine: str | None
    well_known: bool


@cache
def dishes() -> Phrases[Dish]:
    return Phrases(
        (name, Dish(cuisine or None, "*" in name))
        for cuisine, names in _DISHES.items()
        for name in names.split(",")
    )
