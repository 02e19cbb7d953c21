/* In libdriver.a. Nothing needs it. */
int spi_exchange(int byte)
{
    return byte;
}
