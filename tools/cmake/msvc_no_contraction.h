// MSVC has no flag that forbids fused multiply-adds. Before Visual Studio 2022, /fp:precise allows
// them.
#pragma fp_contract(off)
