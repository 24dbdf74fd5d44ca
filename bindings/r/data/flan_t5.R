flan_t5 <- utils::read.csv("flan_t5.csv", na.strings = "", encoding = "UTF-8")
