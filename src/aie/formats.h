/* The sizes of bundles, and the rules of zero-overhead loops. */
#ifndef AIE_FORMATS_H
#define AIE_FORMATS_H

#include "aie/forms.h"

/* From getZOLSupport in llvm-aie's aie2p/AIE2PInstrInfo.cpp, and AIEMachineAlignment.cpp. */
enum {
	AIE_ALIGNMENT = 16, /* also the size of a bundle with every slot */
	AIE_SET_UP_BYTES = 112,
	AIE_SET_UP_BUNDLES = 7,
};

/* In bytes; 0 if no format has these slots. A long operation takes x and m as one. */
uint32_t aie_format_size(uint32_t slots, bool has_long, enum aie_generation generation);

#endif
