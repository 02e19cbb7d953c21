#ifndef SENSOR_H
#define SENSOR_H

extern int readings_taken;

int sensor_read(void);

#endif
