"""Plans whose details are spread over chats, texts, notes and the calendar, and have been corrected since."""

from phoneworld.tasks.hard.arrangements import dinners, outings, parcels, schedules, trains

TEMPLATES = (
    schedules.find_common_slot,
    dinners.order_for_the_table,
    trains.tickets_for_who_is_coming,
    parcels.send_corrected_parcel,
    outings.update_packing_list,
    outings.start_car_share_group,
    trains.alarms_back_from_train,
    schedules.follow_rota_swaps,
    dinners.follow_moved_dinner,
    parcels.gift_by_elimination,
)
