import type { WordTable } from "../word-table.ts";

/** Food and drink in Britain and North America. */
export const FOOD: WordTable = {
  "food.groceries": `grocer* grocery groceries supermarket supermkt smkt superstore~ supercenter market~ mkt~ mart~
    minimart mini_market food_market food_mart food_store foods~ convenience greengrocer butcher~ butchers meats meat~
    fishmonger bakery bakeries bakers bakehouse bake_shop produce fruit~ veg dairy dairies creamery~ farm_shop
    farmers_market liquor* wine~ spirits off_licence beverage bodega halal~ cash_carry stores~ wholefoods cake~ sweets
    candy chocolate~ supermart foodmart foodstore food_center food_co_op quick_stop quik_stop kwik_stop quick_mart
    c_store corner_store pantry~ grocers liq package_store bottle_shop abc_store beer_wine wine_spirits chocolatier
    confectionery fudge cookie cupcake orchard~ farm~ organic~ tortilleria fisheries mini_mart late_shop bev~
    bev_depot liqr lqr liquors wine_shop beer_store beer_distributor party_store e_z_stop one_stop_shop qwik~ kwik~
    quik~ stop_shop stop_n_go stop_go shop_n_save food_stop mini_mkt food_mkt groc supermkts sprmkt foodland food_city
    foodtown mercadito commissary bakes~ baker? bread~ cakes~ poultry fruiterers fruit_veg frozen_foods food_wine
    off_license nuts~ honey~ cheese~ eggs~ provisions~ conv_store`,
  "food.restaurants": `restaurant rest~ diner grill* grille bistro* steakhouse steak sushi* noodle ramen pho thai~
    curry tandoori balti indian~ chinese~ mexican~ italian~ cuisine kitchen~ eatery dining bbq barbecue smoke_house
    buffet cantina taqueria seafood oyster_bar carvery wok hibachi teriyaki tapas dumpling gastropub chophouse waffle
    pancake spice~ food~ eats caterer catering poke restaurante rstrnt restrnt grll brunch breakfast lunch~ roadhouse
    crab lobster shrimp cajun creole greek~ japanese~ korean~ vietnamese asian~ mediterranean~ latino~ caribbean~
    china~ szechuan hunan dim_sum hot_pot izakaya tandoor masala biryani mezze pasta salad soup ribs mariscos
    pupuseria cocina pollo tortilla ranchito rancho~ taquerias mex~ tex_mex amigos~ jalisco azteca jalapeno tequila~
    margarita~ fiesta~ sabor antojitos carnitas birria pupusas arepa empanada tamales fajita golden_dragon great_wall
    dragon~ panda~ bamboo~ peking~ shanghai~ hong_kong~ mandarin~ saigon tokyo~ sakura~ osaka~ fuji~ bento katsu udon
    bangkok~ siam~ bombay~ tikka karahi lahore~ punjab~ desi~ dosa chaat naan mahal~ sultan~ shalimar himalayan~
    nepalese turkish~ lebanese persian~ ethiopian jamaican jerk~ soul_food fish_house fish_camp rib_house supper~
    feast~ bites~ gourmet~ chef~ tasty~ yummy~ delicious~ flavors~ flavours~ taste~ table~ fork~ skillet griddle
    biscuit~ omelet egg~ crawfish catfish oyster~ wing~ brisket cookhouse food_court food_hall food_service
    outside_catering cater~ banqueting resta restaur rstr`,
  "food.fast_food": `pizza* burger* kebab* taco burrito chicken wings fried fish_chips fish_bar chippy chip_shop fryer
    takeaway take_away takeout sandwich subs~ deli bagel donut doughnut hot_dog fast_food food_truck drive_thru snack
    vending vend ice_cream gelato frozen_yogurt dessert shawarma falafel gyro pretzel peri_peri concessions
    cheesesteak hoagie drive_in custard yogurt froyo acai crepe pies~ pasty pasties fish_n_chips chips~ shake~ snacks
    tacos* donuts* kabob kabab chick~ chkn~ fries fish_chip codfather plaice fry~ frier baguette~ cob~ butty butties
    sarnie baps wraps~ panini toastie jacket_potato milkshake sundae snow_cone shaved_ice italian_ice popcorn churros
    sub_shop hot_dogs coney cod?`,
  "food.cafes_bars": `cafe* coffee* espresso roasters tea~ tea_room boba juice smoothie bar~ pub tavern saloon lounge~
    brewery brewing brewpub tap_room ale_house arms~ cocktail winery beer nightclub roastery roasting brew~ taphouse
    tap_house distillery vineyard cidery sports_bar public_house red_lion the_plough white_hart kings_head queens_head
    royal_oak the_crown~ rose_crown the_swan~ white_horse~ the_bell~ coach_horses fox_hounds hare_hounds bulls_head
    nags_head green_man wheatsheaf cross_keys drafthouse beer_garden biergarden speakeasy pour_house java~ bean~ latte
    mocha barista coff~ teahouse chai~ bubble_tea american_legion~ vfw~ hookah cellars~`,
  "food.work_meals": "canteen cafeteria staff_restaurant",
};
