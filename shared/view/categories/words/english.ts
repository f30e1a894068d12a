import type { WordTable } from "./word-table.ts";

/** Trade words of Britain and North America. */
export const ENGLISH: WordTable = {
  // Food and drink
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

  // Transport and travel
  "transport.fuel": `fuel* petrol* petroleum gasoline diesel gas~ gas_station service_station service_stn serv_stn
    sstn s_stn sf_connect filling_station filling_stn forecourt pfs pay_at_pump oil~ truckstop travel_center
    travel_plaza ev_charging supercharger services? service? sst s_st sf_conn fstn f_stn msa~ mwsa motorway petro
    gas_mart gas_food fuel_center travel_stop fuels* serv_station svc_stn svc_station serv_sta service_sta s_station
    fill_stn filling_st petrol_stn self_serve~ fuel_stop gas_n_go gas_go autoport motorway_services services_north
    services_south services_east services_west northbound southbound eastbound westbound ferrybridge_services
    watford_gap keele_services knutsford_services hilton_park_services toddington_services newport_pagnell_services
    leicester_forest sandbach_services woodall_services trowell_services strensham_services frankley_services
    corley_services hopwood_park cherwell_valley tebay_services gordano_services membury_services fleet_services
    clacket_lane south_mimms cobham_services beaconsfield_services wetherby_services`,
  "transport.parking_tolls": `parking* car_park carpark parkade park_ride meter~ toll tollway turnpike thruway
    expressway congestion_charge valet~ multi_storey mscp pkg~ prkg toll_road tollroad toll_by_plate toll_bridge
    park_garage parking_garage car_p~ car_pk car_prk cpark cp? pay_display park_fly long_stay short_stay airport_park
    meters~ tolls_by_mail tollpay toll_plaza bridge_toll express_lanes tpke clean_air_zone`,
  "transport.public_transport": `transit metro~ subway_fare bus buses coaches tram tramway ferry ferries transport~
    transportation~ bikeshare travel_card fare~ stn~ station~ ticket_office underground~ overground parkway?
    railway_station tvm tkt_machine ticket_machine ticket_off booking_office bus_pass bus_station coach_station
    mticket scooter~ transit_auth`,
  "transport.taxi_rideshare": `taxi* cab cabs* minicab taxicab private_hire limo limousine rideshare radio_cars cars~
    chauffeur taxis* airport_cars executive_cars airport_transfers car_service~ black_cab`,
  "transport.car_maintenance": `auto_repair auto_parts auto_body auto_service auto_care auto_glass automotive auto~
    autocentre garage~ motor~ tire tyre* car_wash auto_wash oil_change lube muffler brake transmission collision
    towing mechanic mot smog car_care car_parts windscreen breakdown carwash express_wash autobody autoparts
    auto_sales auto_center alignment radiator emissions tow~ wrecker detailing chevrolet chevy ford~ toyota~ honda~
    nissan~ hyundai~ kia~ subaru~ mazda~ dodge~ jeep~ chrysler~ buick gmc~ cadillac~ lexus~ acura~ volkswagen~
    vauxhall~ volvo~ bmw~ audi~ peugeot~ renault~ citroen~ tires* autos~ body_shop~ auto_spa auto_supply auto_salvage
    motor_factors exhausts windshield quick_lube car_spa inspection_station`,
  "transport.car_loan_lease": `auto_loan auto_finance auto_lease car_loan car_finance car_lease motor_credit
    motor_finance vehicle_finance auto_fin auto_credit credit_accept motor_acceptance lease_pmt~ lease_payment~`,
  "transport.car_insurance": "auto_insurance car_insurance motor_insurance auto_ins",
  "travel.lodging": `hotel* motel hostel inn~ resort suites lodge~ lodging guest_house bed_breakfast campground
    campsite camping holiday_park bnb rv_park cabins~ inn_suites`,
  "travel.flights": "airline airlines airways air_lines airfare inflight air? airport?",
  "travel.trains": "rail railway railroad train railcard trains* rail_ticket train_ticket rlwy",
  "travel.car_rental": "car_rental rent_a_car car_hire van_hire truck_rental",
  "travel.activities": "tours~ travel~ cruise excursion sightseeing holidays~ vacations",

  // Housing and utilities
  "housing.mortgage": "mortgage mtg mtge mortg home_loan home_lending heloc",
  "housing.rent": `rent rent_payment apartments~ apts landlord letting lettings housing_association realty~
    residential~ apartment_homes townhomes leasing_office lofts~ rental_payment resident~ property~ apartment
    apt_homes rentals? rental? rent_pmt rent_pymt web_rent housing_authority housing~ communities~ mobile_home_park
    mhp real_estate~ villas~ flats~ apt_rent apt_community`,
  "housing.property_management": `property_management property_mgmt property_mgt properties~ estate_agent prop_mgmt
    prop_mgt prop_management`,
  "housing.property_charges": `hoa homeowners condo_association ground_rent self_storage refuse recycling trash
    storage~ sanitation waste~ disposal`,
  "housing.property_tax": "property_tax council_tax ctax county_treasurer",
  "housing.energy": `electric electricity energy~ power~ elec~ utility utilities util gas_company gas_co natural_gas
    gas_bill gas_electric power_light light_power heating_oil propane edison~ gas_service pwr enrgy gas_util
    public_service electric_coop emc~ solar~ hydro~ util_pmt gas_utility gas_light gas_energy energies elec_coop
    electric_co pud light_gas light_water municipal_util utilitypmt util_bill utility_bill pwr_light fuel_oil lpg~`,
  "housing.water": `water~ water_works sewer sewerage wastewater water_dept water_bill wtr water_sewer water_district
    water_auth water_util wsc~ mud? sewr stormwater`,
  "housing.home_insurance": "home_insurance renters_insurance homeowners_insurance contents_insurance home_ins",
  "housing.maintenance_diy": `hardware diy plumbing* plumber plumb~ electrician electrical~ lumber timber~ locksmith
    builders_merchant building_supplies building_supply garden_centre garden_center landscaping landscape lawn~ paint~
    decorator decorating pest_control pest exterminator hvac heating~ handyman tool~ tool_hire ironmonger ironmongery
    fixings fasteners glazing glass~ fencing~ drain drainage skip_hire home_improvement cleaning~ maids chimney locks~
    building~ builders_supply supply_house home_center home_services air_conditioning appliance_repair pool_service
    pools~ tree_service irrigation gutter septic restoration~ maintenance~ repairs? spares~ controls? nurseries~
    horticulture sod mulch welding~ steel~ aggregates security_systems alarm~ movers moving~ garage_door tools*
    paints~ bldg~ bldg_supp building_supp building_materials builders_merch merchants~ keys~ key_cutting lock~ doors~
    plastics~ sheds~ tool_rental plant_hire hire_centre hire_shop fire_protection fire_safety extinguishers lamps~
    bulbs~ cables~ electrics electrical_wholesale elec_supplies sawmill plywood boards~ bricks~ concrete cement gravel
    paving~ turf topsoil sealants adhesives screws bolts pipe~ pipes~ valves~ pumps~ boiler boilers ladders shutters
    glaziers glazier upvc insulation decorators wallpaper trade_counter garden~ mowers mower lawncare home_repair hdwe
    hdw janitorial`,
  "housing.renovation": `roofing roofer flooring builder~ construction~ contractor~ remodeling joinery carpentry tile~
    carpet scaffolding bathrooms windows~ plastering roof~ tiles~ ceilings drywall countertops cabinets~ masonry`,
  "housing.furniture": "furniture furnishings mattress sofa beds interiors~ homeware blinds curtains lighting~ decor",

  // Income, lenders, insurers, brokers, taxes and charities
  "insurance.life": "life_insurance life_ins life_assurance natl_life mutual_life life_prem",
  "insurance.pet": "pet_insurance",
  "insurance.other": `insurance* ins~ insur ins_prem assurance underwriters casualty ins_co mutual_ins mutual~
    indemnity insur_prem prem_pmt policy~ inspayment`,
  "debt.loan_repayment": `loan student_loan student_ln lending loan_servicing finance? financial? loans* student_loans
    loanpymt loan_pymt studntloan stdnt_loan stdnt_ln student_loan_pmt ln_pmt ln_pymt collections~ debt~ loan_pmt
    lender~ installment~ instalment~`,
  "debt.personal_loan": "personal_loan payday_loan title_loan payday cash_loan",
  "taxes.taxes": `tax taxation income_tax dept_of_revenue dept_revenue treasury~ dmv motor_vehicles passport~
    county_clerk municipal_court secretary_of_state council~ city_of~ town_of~ county_of~ state_of~ borough~ taxpymt
    tax_pymt tax_collector comptroller clerk_of_court district_court superior_court bmv dept_of_licensing govt gov~
    citation muni_court municipal_ct county_court circuit_court justice_court court_fees court_costs traffic_court
    tag_agency tag_office vehicle_reg vehicle_registration drivers_license driver_license dl_office dept_taxation
    tax_office sec_of_state sos_branch dept_of_state dor~ mva~ comm_of~ commonwealth_of~ village_of~ township~
    sheriff~ police~ probation recorder~ treasurer~ permit~`,
  "charity.donations": `charity donation donate church~ ministries tithe mosque synagogue food_bank hospice
    foundation~`,
  "transfer.investment": `brokerage securities crypto bitcoin investments invest~ roth_ira ira_contribution mutual_fund
    401k 529_plan college_savings hsa_contribution wealth~ btc`,

  // Health, leisure, subscriptions, children and education
  "health.pharmacy": `pharmacy* pharm chemist drugstore drug drug_store apothecary rx prescription vitamin phcy
    pharma~ supplements~ nutrition~`,
  "health.doctors": `medical med~ clinic hospital hosp dental* dentist dentistry dds dmd orthodontics orthodontist
    doctor physician pediatrics dermatology radiology cardiology orthopedic chiropractic chiropractor physio
    physiotherapy osteopath therapy therapist counseling counselling psychiatry urgentcare surgery healthcare health~
    diagnostics laboratory podiatry obgyn anesthesia imaging~ medicine family_practice pediatric orthopaedic oncology
    urology neurology gastro endodontics periodontics oral_surgery surgical patient ambulance rehab acupuncture
    psychology behavioral labs~ med_ctr hlth~ phys~ md? ortho peds womens_care womens_health med_grp medical_group
    physicians emerg~ emergency_phys pathology anesth derm~ chiro ent? family_med family_care primary_care smiles~
    smile~ dentl orthodontic wellness~ hearing~ mental_health psych~ cardio~ allergy~ spine~ hospitals infirmary nhs~
    copay`,
  "health.health_insurance": "health_insurance health_plan dental_plan medical_insurance medicare",
  "health.optician": `optician optical optometry optometrist eye_care eyewear vision_center eye~ eye_center vision~
    contact_lenses`,
  "leisure.cinema_events": `cinema* cineplex theatre theater movie box_office concert festival museum gallery~ arena~
    stadium opera comedy zoo aquarium amusement theme_park entertainment~ playhouse symphony tix cinemas amphitheater
    fair~ attractions escape_room water_park state_park national_park tickets~ ticket~ karaoke fun_center laser_tag
    mini_golf go_kart karting fairgrounds rodeo`,
  "leisure.sports_activities": `gym* fitness yoga pilates crossfit golf tennis swim swimming bowling bowl~ lanes~
    climbing leisure_centre leisure~ sports_centre sports_club health_club athletic martial_arts karate boxing dance~
    skating football soccer cricket rugby recreation ballet gymnastics jiu_jitsu taekwondo country_club ski~ hockey
    baseball basketball softball racquet pickleball trampoline billiards club_fees fit~ barbell athletics parks_rec
    little_league marina~`,
  "leisure.hobbies": `hobby hobbies craft~ games~ gaming arcade casino* lottery* lotto bet betting sportsbook poker
    bingo yarn fabrics music~ pottery slots wager wagering fantasy_sports racetrack sweepstakes sportsbk bets~
    gun_range tcg lottery_vending`,
  "subscriptions.software_cloud": `software* hosting* webhosting domain cloud~ vpn saas antivirus app~ digital?
    technologies? themes plugin pdf~ web_services io~ domains* ssl licence_key web_host servers~ backup~ apps~ ai~`,
  "subscriptions.telecom": `telecom* telecoms wireless broadband cellular internet~ mobile~ cable~ fiber fibre
    telephone communications~ comms~ topup~ airtime prepaid_wireless pay_go voip sim_only telephony`,
  "subscriptions.news_media": `newspaper magazine news~ gazette tribune herald~ journal chronicle~ times~ magazines*
    newspapers* media? mag~ subscriptions~ observer~ daily_news evening_post periodicals`,
  "subscriptions.memberships": `membership~ dues subscription~ union_dues association? club? credit_report
    credit_score credit_monitoring`,
  "subscriptions.video_streaming": "streaming tv~",
  "kids.childcare": `childcare daycare nursery~ day_nursery preschool babysitter babysitting nanny childminder
    after_school montessori`,
  "kids.school": "school elementary school_district isd pta academy~",
  "kids.activities_toys": "toy toyshop soft_play summer_camp scouts baby~ kids~",
  "education.courses": `university univ college tuition tutoring tutor course~ training~ driving_school education~
    learning~ lessons conservatory institute~ teaching~ bursar community_college exam~ comm_college tech_college
    univ_of student_acct state_univ seminary`,

  // Shops, personal care and pets
  "shopping.clothing": `clothing clothes apparel fashion boutique~ shoe footwear menswear womenswear workwear*
    schoolwear uniform outfitters lingerie jeans tailor bridal jewelry jewellery jeweler jeweller embroidery sneaker
    textiles~ wear~ outfitter denim shirts tees hats leather~ swimwear activewear consignment accessories~
    safety_boots safety_wear safety_footwear ppe hi_vis protective_clothing uniforms* shoes* boots? socks hosiery
    knitwear garments tshirt t_shirts kidswear childrenswear ladieswear teamwear outerwear scrubs suits~ dresses ties~
    threads~ closet~ couture hijab sarees watches~`,
  "shopping.electronics": `electronics computer appliance camera hifi audio~ phone_repair laptop gadget computing
    phone_shop fone~ phones~ tech? cartridge printer~ computers* pc~ cartridges toners batteries~ memory~ projector
    av~ radios~ two_way_radio mobiles~ phone_case iphone ipad`,
  "shopping.sports_gear": "sporting_goods sportswear sports~ cycles cyclery bicycle bike~ outdoors~ tackle ski_shop",
  "shopping.books_media": `book~ books* bookshop* bookstore bookseller publishing publisher publications press~ comics
    records~ vinyl stationery stationers ebook book_store book_shop book_club bks~ pubs? publ~ pub_ltd~ publish
    textbook paper~ pens~ envelopes stickers~ notebooks diaries calendars~ office_supply maps~ library~ literacy~ dvd
    pencils`,
  "shopping.gifts_flowers": "florist flower floral gift~ gift_shop giftcard greetings balloons party~ souvenir",
  "shopping.tobacco_press": "tobacco tobacconist smoke_shop smoke~ vape vapor cigar newsagent newsstand dispensary",
  "shopping.department_general": `department_store dept_store general_store dollar~ discount~ thrift outlet~ variety~
    office_supplies office_products post_office postage duty_free printing~ retail~ store~ shop~ supplies? merchandise
    emporium bazaar labels~ ink~ toner print~ prints~ printers~ badges~ stamps~ stamp~ lanyards signs~ packaging~
    laminating engraving trophies pawn bargain~ bargains~ pound_shop 99p~ 99_cents wholesale? flea_market antiques
    liquidation office~`,
  "personal_care.hair_beauty": `salon* barber* barbershop hair hairdresser haircut beauty spa? nail_spa hair_spa
    foot_spa massage cosmetics tanning waxing lash brow tattoo skincare laundry* laundromat launderette dry_cleaner
    dry_cleaning cleaners hair_studio nails* lashes aesthetics esthetics medspa day_spa stylist cuts~ braids wax~
    coin_laundry wash_fold washateria lavanderia nail~ nail_bar nail_salon suds coin_wash coin_op washland washhouse
    wash_dry laundrymat laundries drycleaners fade~ fades~ kutz cutz blowout braiding weave wigs threading
    microblading skin~ facial tan~ beauty_supply grooming_lounge mens_grooming spin_cycle wash_n_dry`,
  "pets.pets": `pet vet veterinary veterinarian animal_hospital animal_clinic animal~ kennel cattery grooming~ dog~
    paws aquatics petcare pet_supplies doggy puppy canine feline humane_society~ pets* vets* animal_hosp vet_clinic
    dog_grooming pet_grooming pet_resort pet_hotel feed_store`,
};
