import type { WordTable } from "../word-table.ts";

/** Transport and travel in Britain and North America. */
export const GETTING_AROUND: WordTable = {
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
};
