#include "sensor.h"

int readings_taken;

int sensor_read(void)
{
    return 20 + readings_taken++;
}
