void log_line(const char *text);

int main(void)
{
    log_line("two libraries, each in need of the other\n");
    return 0;
}
