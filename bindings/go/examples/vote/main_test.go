package main

func Example() {
	main()
	// Output: 3/4 2
}
