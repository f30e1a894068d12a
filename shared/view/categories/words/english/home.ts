import type { WordTable } from "../word-table.ts";

/** Housing and utilities in Britain and North America. */
export const HOME: WordTable = {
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
};
