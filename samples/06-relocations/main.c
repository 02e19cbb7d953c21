extern int counter;
void show(int value);

int main(void)
{
    show(counter);
    return 0;
}
