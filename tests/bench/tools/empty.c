/* What starting any program costs, when it is linked to the same libraries as etwcat. */
int main(void)
{
    return 0;
}
