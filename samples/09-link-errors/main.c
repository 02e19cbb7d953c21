#include "semihost.h"
#include "sensor.h"

int main(void)
{
    long long total = 0;
    while (readings_taken < 3)
        total += sensor_read();
    print(total / readings_taken > 18 ? "warm\n" : "cold\n");
    return 0;
}
