// Package sheets answers the page's requests about worksheets, in the classroom build.
//
// It keeps nothing between requests. The page holds the sheet, so a worker that is replaced or dies loses none of it.
package sheets
