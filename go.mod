module example.org/tact

go 1.19
