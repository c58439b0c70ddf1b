// What vcs-build says of a cartridge, and the map from which vcs-run learns its parts.
#ifndef TM_CARTRIDGE_REPORT_H
#define TM_CARTRIDGE_REPORT_H

#include "cartridge/cartridge.h"

// The bytes that hold something, in all banks.
uint32_t tm_cartridge_used_bytes(const tm_cartridge *cartridge);

void tm_cartridge_report(const tm_cartridge *cartridge, cJSON *report);

// A line for each part.
void tm_cartridge_table(const tm_cartridge *cartridge, tm_buffer *text);

#endif
